"""Acts on what the workers say."""

import asyncio
import traceback
from functools import partial

from termarcade.games import BUILT_IN
from termarcade.hosts.protocol import BAD_USAGE, FAILED, TRY_LATER
from termarcade.hosts.server import limits, messages
from termarcade.hosts.server.messages import OfferKey, Question, Reply, Request, Roster, Seat
from termarcade.hosts.server.supervisor.admission import Admission
from termarcade.hosts.server.supervisor.pool import Worker
from termarcade.hosts.server.supervisor.requests import Busy, Requests
from termarcade.hosts.server.supervisor.state import ServerState
from termarcade.hosts.server.supervisor.visits import Visit

_NO_TERMINAL = Reply(
    BAD_USAGE, "The arcade needs a terminal that can move its cursor: use `ssh -t`."
)
_NOT_NOW = Reply(TRY_LATER, "The arcade cannot do that just now. Please try again later.")
_NO_DUEL = Reply(FAILED, "No duel has that code. Open one with: duel GAME")

_VisitNews = messages.LoggedIn | messages.Left | messages.Closed | messages.DuelOrders


class Dispatcher:
    """The pool's `WorkerListener`. Every question gets an answer."""

    def __init__(self, server: ServerState) -> None:
        self._server = server
        self._admission = Admission(server)
        self._requests = Requests(server, self._admission)
        self._tasks: dict[asyncio.Task[str | Seat | Reply], Visit] = {}

    def started(self, worker: Worker) -> None:
        """Send a new worker its first messages."""
        config = self._server.config
        worker.pipe.send(messages.Start(worker.number, bool(config.authorized), config.arcade))
        worker.pipe.send(messages.Duels(self._server.duels.listings))

    def ended(self, worker: Worker) -> None:
        """Forget a worker's visits."""
        self._server.pool.send_all(Roster(worker.number, {}))
        for visit in self._server.visits:
            if visit.worker == worker.number:
                self._server.unseat(visit, "its worker ended")
                self._close(visit)

    def received(self, worker: Worker, message: object) -> None:
        """Act on a message."""
        server = self._server
        match message:
            case messages.Relay(number, relayed):
                server.pool.send(number, relayed)
            case messages.Health():
                worker.health = message
            case Roster():
                self._share(message)
            case messages.ScoresChanged():
                server.pool.send_all(message)
            case messages.Trouble(number, text):
                visit = server.visits.get(number)
                server.log.write("error", **(visit.who if visit else {}), cause=text)
            case Question():
                self._begin_answer(worker, message)
            case messages.LoggedIn() | messages.Left() | messages.Closed() | messages.DuelOrders():
                if visit := server.visits.get(message.visit):
                    self._follow(visit, message)

    def _share(self, roster: Roster) -> None:
        self._server.pool.send_all(roster)
        for number, presence in roster.players.items():
            if visit := self._server.visits.get(number):
                visit.presence = presence

    def _follow(self, visit: Visit, message: _VisitNews) -> None:
        if isinstance(message, messages.DuelOrders):
            self._server.duels.take(visit, message)
        elif isinstance(message, messages.LoggedIn):
            visit.identity, visit.logged_in = message.identity, True
        elif isinstance(message, messages.Left):
            self._server.unseat(visit, message.reason)
        else:
            if message.refusal:
                who = {"name": message.name, "address": visit.address}
                self._server.log.write("refusal", **who, reason=message.refusal)
            self._close(visit)

    def _close(self, visit: Visit) -> None:
        self._server.visits.close(visit)
        for task, asker in self._tasks.items():
            if asker is visit:
                task.cancel()

    def _begin_answer(self, worker: Worker, question: Question) -> None:
        visit = self._server.visits.get(question.visit)
        if visit is None:
            worker.pipe.send(messages.Answer(question.number, _NOT_NOW))
            return
        task = asyncio.create_task(self._answer(visit, question.about))
        self._tasks[task] = visit
        task.add_done_callback(partial(self._send_answer, question))

    def _send_answer(self, question: Question, task: "asyncio.Task[str | Seat | Reply]") -> None:
        visit, log = self._tasks.pop(task), self._server.log
        result: str | Seat | Reply = _NOT_NOW
        if not task.cancelled() and (error := task.exception()):
            log.write("error", **visit.who, cause="".join(traceback.format_exception(error)))
        elif not task.cancelled():
            result = task.result()
        visit.send(messages.Answer(question.number, result))

    async def _answer(self, visit: Visit, about: OfferKey | Request) -> str | Seat | Reply:
        if isinstance(about, OfferKey):
            return self._admission.key_refusal(visit, about)
        log, key = self._server.log, visit.identity.fingerprint
        if not (result := self._refusal(visit, about)):
            log.write("login", **visit.who, key=key, command=about.command, worker=visit.worker)
            try:
                async with asyncio.timeout(limits.REQUEST_SECONDS):
                    result = await self._serve(visit, about)
            except (Busy, TimeoutError):
                result = _NOT_NOW
        if isinstance(result, Reply) and result.status:
            log.write("refusal", **visit.who, key=key, reason=result.message)
        return result

    def _refusal(self, visit: Visit, request: Request) -> Seat | Reply | None:
        refusal = self._admission.refusal(visit, needs_name=request.command != "scores")
        if request.command in ("play", "duel", "submit"):
            refusal = refusal or self._admission.name_refusal(visit)
        if request.command in ("play", "duel") and not request.has_terminal:
            refusal = refusal or _NO_TERMINAL
        by_code = request.command == "duel" and request.argument not in BUILT_IN
        if by_code and not self._server.duels.referee.has(request.argument):
            refusal = refusal or _NO_DUEL
        return refusal

    async def _serve(self, visit: Visit, request: Request) -> Seat | Reply:
        if request.command in ("play", "duel"):
            return await self._admission.seat(visit)
        if request.command == "link":
            return self._admission.link(visit, request.argument)
        if request.command == "scores":
            return await self._requests.scores(request.argument)
        return await self._requests.submit(visit, request.data)
