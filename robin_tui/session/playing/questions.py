"""What a live game asks of one terminal, given the table as it stands."""

from dataclasses import replace
from functools import partial

from robin_tui.live.seat_client import SeatClient
from robin_tui.live.updates import REPLIES, Request
from robin_tui.session.company import Company
from robin_tui.session.frame import Note, Question
from robin_tui.session.options import Option, TakeBack
from robin_tui.session.playing.recap import last_move, story
from robin_tui.session.playing.skipping import SKIP
from robin_tui.session.playing.teamwork import Teamwork


def curtain(client: SeatClient, who: str) -> Question:
    about = f"Everybody but {who}, look away."
    lift = Option(f"I am {who}", id="lift", job=client.viewpoint.lift_curtain, about=about)
    return Question(None, f"Pass the keyboard to {who}", "curtain", (lift,), urgent=True)


def loan(team: Teamwork, request: Request, wait: Option) -> Question:
    update = team.update
    owner = team.names[request.owner]
    told = team.words.request(update.view, request.steps, request.owner, team.names, team.odds)
    text = [*last_move(team.presenter, update), team.presenter.colour(" ".join(told))]
    if team.is_lender:
        title = f"{owner}: {team.names[request.seat]} asks for your token"
        replies = tuple(
            Option(label, id=reply, job=partial(team.client.answer, request, reply))
            for reply, label in REPLIES.items()
        )
        return Question(None, title, "loan", replies, text, urgent=True)
    options = [wait]
    if request.seat == update.view.seat:
        options.append(Option("Take it back", id="withdraw", steps=(TakeBack(),)))
    return Question(None, f"Asking {owner}", "loan", tuple(options), text)


def move(team: Teamwork, has_moved: bool) -> Question:
    """The last of the text is the surest to be shown."""
    update = team.update
    calls = team.calls_to_heed()
    result = last_move(team.presenter, update)
    if has_moved and any(event.final for event in update.view.events):
        text = [*calls, *result]
    else:
        text = [*result, *calls]
    title = team.presenter.question(update.view, team.names)
    return Question(None, title, "move", team.options(), text, urgent=True)


def waiting(team: Teamwork, wait: Option, paused: bool) -> Question:
    update = team.update
    title = team.presenter.question(update.view, team.names) + (" (paused)" if paused else "")
    text = story(team.presenter, update, team.talk)
    question = Question(None, team.title(title), "wait", (*team.options(), wait), text, start=SKIP)
    if update.acting and update.caller is not None:
        skips = update.bots_turn and not team.sketch
        question = replace(question, kind="suggest", start=SKIP if skips else None)
    if update.held:
        made = "Your choice is made, and waits for its turn."
        if len(update.held) == 1:
            made += f" {team.presenter.label(update.view, update.held[0], team.names)}."
        undo = Option("Change my mind", id="withdraw", steps=(TakeBack(),))
        question = replace(question, options=(*question.options, undo), note=Note(made, "good"))
    return question


def in_company(question: Question, company: Company) -> Question:
    """With the news of those who keep a shared table waiting."""
    if company.is_nudged():
        return replace(question, title=f"{question.title} · The others are waiting for you!")
    news = " ".join(company.absences())
    if not news or question.urgent:
        return question
    remedies = company.remedies()
    question = replace(question, key=(question.key, *(option.id for option in remedies)))
    if question.kind == "suggest":  # The prompt's lines are for the odds, and it has many options.
        others = (option for option in question.options if option.id != SKIP)
        return replace(question, title=f"{question.title} · {news}", options=(*remedies, *others))
    note = question.note or Note(news, "remark" if company.slow else "absence")
    return replace(question, options=(*question.options, *remedies), note=note)
