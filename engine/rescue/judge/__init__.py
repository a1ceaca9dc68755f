"""The chance to win a campaign, judged between two days by a fit to greedy bots' games."""
