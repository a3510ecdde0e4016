"""The socket of a live class, and its two posts. A proxy routes by the code in the address."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette import status
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from ui.server.classes.codes import code_in_turn
from ui.server.classes.hall import HALL
from ui.server.classes.messages import (
    LECTURER_BYTES,
    STUDENT_BYTES,
    Answer,
    Join,
    Look,
    Ping,
    RefusalError,
    Show,
    Steer,
)
from ui.server.classes.peer import News, Peer
from ui.server.classes.room import Phone
from ui.server.origin import is_own_page, own_body

REPLICA = secrets.token_hex(8)
HELLO_SECONDS = 20
GATHER_SECONDS = 0.1  # Answers go to the lecturer together, at most this often.


async def code(request: Request) -> Response:
    """The code that belongs to a key."""
    key = await own_body(request, 64)
    return PlainTextResponse(await code_in_turn(key.decode("latin-1")))


async def replica(request: Request) -> Response:
    """Which server a new connection would reach. When that changes, a class moves there."""
    await own_body(request, 0)
    return PlainTextResponse(REPLICA)


async def serve(socket: WebSocket) -> None:
    if not is_own_page(socket):
        await socket.close(status.WS_1008_POLICY_VIOLATION)
        return
    await socket.accept()
    peer, code = Peer(socket), socket.query_params.get("code", "").upper()
    attend = _lecturer if "steer" in socket.query_params else _student
    try:
        await attend(peer, code)
    except* RefusalError as refusals:
        refusal = refusals.exceptions[0]
        assert isinstance(refusal, RefusalError)
        with suppress(WebSocketDisconnect, RuntimeError):  # It may have left meanwhile.
            await peer.send({"refused": refusal.why, "limit": refusal.limit})
            await socket.close()
    except* (WebSocketDisconnect, TimeoutError):
        pass


async def _converse(
    peer: Peer, listen: Callable[[], Awaitable[None]], news: Callable[[], News], pause: float = 0
) -> None:
    """Every message gets an answer, by which the browser knows that the network is alive."""
    await peer.send({"replica": REPLICA})
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(peer.keep_told(news, pause))
        while True:
            await listen()
            peer.stirred.set()


async def _lecturer(peer: Peer, code: str) -> None:
    steer = await asyncio.wait_for(peer.receive(Steer, LECTURER_BYTES), HELLO_SECONDS)
    room = await HALL.for_lecturer(code, steer.key)

    async def listen() -> None:
        message = await peer.receive(Show | Ping, LECTURER_BYTES)
        if isinstance(message, Show) and room.lecturer is peer:
            room.show(message)
            HALL.touch(code)

    try:
        room.welcome_lecturer(peer, steer)
        HALL.touch(code)
        if room.is_ended:
            peer.dismiss("ended")
        await _converse(peer, listen, lambda: room.news_for_lecturer(peer), GATHER_SECONDS)
    finally:
        room.part_with(peer)
        HALL.touch(code)


async def _student(peer: Peer, code: str) -> None:
    join = await asyncio.wait_for(peer.receive(Join, STUDENT_BYTES), HELLO_SECONDS)
    room, phone = HALL.for_student(code), Phone(peer, join.student, join)

    async def listen() -> None:
        match await peer.receive(Look | Answer | Ping, STUDENT_BYTES):
            case Look() as look:
                phone.look = look
            case Answer(answers):
                room.take(phone, answers)

    if not room.is_ended:
        room.admit(phone)
    elif room.is_locked and phone.student not in room.seats:
        raise RefusalError("ended")
    else:
        peer.dismiss("ended")
    try:
        await _converse(peer, listen, lambda: room.news_for(phone))
    finally:
        room.part_with(peer, phone.student)
