"""What a browser can ask for: the page, its few files, the socket, and a finished game."""

import gzip
import hashlib
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import cast

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from robin_tui.server.rooms import log
from robin_tui.server.rooms.finished import exported
from robin_tui.server.rooms.limits import household
from robin_tui.server.rooms.people import login_of
from robin_tui.server.server import Server
from robin_tui.server.visit import Login
from robin_tui.server.web.access import TOKEN, Access, new_token
from robin_tui.server.web.connection import WebConnection
from robin_tui.server.web.socket import SocketTerminal
from robin_tui.text.errors import RobinError

PLAYER_COOKIE = "robin-player"
KEY_COOKIE = "robin-key"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""
HEARTBEAT_SECONDS = 30
CLOSE_SECONDS = 1
STOPS = "/.,;:!?)]>*'\"’” "
"""What may stick to the end of a link in a message."""
NO_PAGE = "There is no such page. Check that the whole link was copied."
BAD_LINK = "This link does not open this server. Ask its host for the current one."

HEADERS = {
    # The terminal's script writes styles of its own into the page.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Robin",
}
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
OURS = Path(__file__).with_name("static")


class StaticFile:
    """It is compressed once, and kept in memory."""

    def __init__(self, path: Path) -> None:
        self._data = path.read_bytes()
        self._type = TYPES[path.suffix]
        self._packed = gzip.compress(self._data, 6)
        self._tag = f'W/"{hashlib.sha256(self._data).hexdigest()[:16]}"'

    async def get(self, request: web.Request) -> web.Response:
        headers = {"ETag": self._tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == self._tag:
            return web.Response(status=304, headers=headers)
        body = self._data
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            body = self._packed
        return web.Response(body=body, content_type=self._type, headers=headers)


def _static_files() -> list[Path]:
    """Ours, and the terminal that textual-serve installs. None of its Python is used."""
    spec = find_spec("textual_serve")
    assert spec and spec.origin
    theirs = Path(spec.origin).with_name("static")
    names = ("js/textual.js", "css/xterm.css", "fonts/RobotoMono-VariableFont_wght.ttf")
    return [*(p for p in OURS.iterdir() if p.suffix in TYPES), *(theirs / name for name in names)]


def _connection_of(request: web.Request) -> WebConnection:
    if request.transport is None:
        raise web.HTTPBadRequest
    return cast(WebConnection, request.transport.get_protocol())


class Site:
    def __init__(self, server: Server, access: Access) -> None:
        self._server = server
        self._access = access
        self._page = (OURS / "index.html").read_text(encoding="utf-8")
        self._refusal = (OURS / "refused.html").read_text(encoding="utf-8")

        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            connection = _connection_of(request)
            hops = {"X-Forwarded-For": ",".join(request.headers.getall("X-Forwarded-For", ()))}
            connection.address = household(access.visitor_address(connection.peer, hops))
            if fault := access.fault(request.headers):
                return self._refuse(request, fault)
            try:
                return await handler(request)
            except web.HTTPNotFound:
                return self._explain(404, NO_PAGE)

        self.app = web.Application(middlewares=[guard], client_max_size=1024)
        self.app.on_response_prepare.append(self._add_headers)
        self.app.add_routes(
            [
                web.get("/", self._open_page),
                web.get("/t/{table:[A-Za-z0-9-]{1,20}}{stop:[^A-Za-z0-9]*}", self._open_page),
                web.get("/export/{game:[0-9a-z]{1,20}}", self._export),
                web.get("/ws", self._open_socket),
                web.get("/ws/{table:[A-Za-z0-9-]{1,20}}", self._open_socket),
                *(web.get(f"/static/{p.name}", StaticFile(p).get) for p in _static_files()),
            ]
        )

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")

    def _refuse(self, request: web.Request, reason: str) -> web.Response:
        log.refusal(f"A browser at {_connection_of(request).address}", reason)
        return self._explain(403, reason)

    def _explain(self, status: int, reason: str) -> web.Response:
        text = self._refusal.replace("{reason}", escape(reason))
        return web.Response(status=status, text=text, content_type="text/html")

    def _key_of(self, request: web.Request) -> str | None:
        """The secret, from the link or else from an earlier one; None if neither has it."""
        keys = request.query.get("key", "").rstrip(STOPS), request.cookies.get(KEY_COOKIE, "")
        return next(filter(self._access.opens_with, keys), None)

    def _remember(self, request: web.Request, response: web.StreamResponse, key: str) -> str:
        """Set the cookies, and return the one that says which browser this is."""
        token = request.cookies.get(PLAYER_COOKIE, "")
        if not TOKEN.fullmatch(token):
            token = new_token()
        cookies = {PLAYER_COOKIE: token}
        if self._access.secret:
            cookies[KEY_COOKIE] = key
        secure = self._access.base.startswith("https:") and "X-Forwarded-For" in request.headers
        for name, value in cookies.items():
            response.set_cookie(
                name, value, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
            )
        return token

    async def _open_page(self, request: web.Request) -> web.Response:
        """A query is dropped: it may hold the secret, and the terminal's script would obey it."""
        if (key := self._key_of(request)) is None:
            return self._refuse(request, BAD_LINK)
        table = request.match_info.get("table")
        path = f"/t/{table}" if table else "/"
        if request.raw_path != path:
            response = web.Response(status=303, headers={"Location": path})
        else:
            response = web.Response(text=self._page, content_type="text/html")
        self._remember(request, response, key)
        return response

    async def _export(self, request: web.Request) -> web.Response:
        token = request.cookies.get(PLAYER_COOKIE, "")
        game = request.match_info["game"]
        if self._key_of(request) is None or not TOKEN.fullmatch(token):
            return self._refuse(request, BAD_LINK)
        hall = self._server.hall
        person = await hall.people.person(login_of("web", token.encode()))
        try:
            save = await exported(hall, person.id, game)
        except RobinError as error:
            return self._refuse(request, str(error))
        headers = {"Content-Disposition": f'attachment; filename="robin-{game}.json"'}
        return web.Response(text=save, content_type="application/json", headers=headers)

    def _take_over(self, tab: str, connection: WebConnection) -> None:
        """A tab connects again only when its socket is dead, which may not be known here yet."""
        for other in list(self._server.connections):
            if isinstance(other, WebConnection) and other.tab == tab:
                other.disconnect("")
        connection.tab = tab

    async def _open_socket(self, request: web.Request) -> web.StreamResponse:
        server = self._server
        connection = _connection_of(request)
        if (key := self._key_of(request)) is None:
            return self._refuse(request, BAD_LINK)
        socket = web.WebSocketResponse(
            timeout=CLOSE_SECONDS,
            heartbeat=HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=1024 * server.limits.message_kb,
        )
        browser = login_of("web", self._remember(request, socket, key).encode())
        await socket.prepare(request)
        terminal = connection.terminal = SocketTerminal(server.limits, socket, connection)
        connection.key = key
        if tab := request.query.get("tab"):
            self._take_over(f"{browser} {tab}", connection)
        terminal.start(request.query)

        async def visit() -> None:
            login = Login("browser", browser, table=request.match_info.get("table", ""))
            lines, _ = await server.visit(connection, terminal, login)
            code = WSCloseCode.SERVICE_RESTART if server.stopping else WSCloseCode.OK
            await terminal.finish("\n".join(filter(None, lines)), code)

        await server.attend(visit())
        return socket
