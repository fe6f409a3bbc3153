"""The least that a phone server can be: a POST that sends 600 bytes down every stream."""

import asyncio
import socket

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

queues: list[asyncio.Queue[bytes]] = []


async def stream(_):
    queues.append(queue := asyncio.Queue())

    async def events():
        yield b"data: ready\n\n"
        while True:
            yield await queue.get()

    return StreamingResponse(events(), media_type="text/event-stream")


async def submit(request):
    await request.body()
    for queue in queues:
        queue.put_nowait(b"data: %b\n\n" % (b"x" * 592))
    return Response(b"{}")


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    routes = [Route("/api/stream", stream), Route("/api/submit", submit, methods=["POST"])]
    config = uvicorn.Config(Starlette(routes=routes), http="h11", log_level="error")
    uvicorn.Server(config).run([listener])
