"""The least that daphne can do: relay a POST's body to every open socket."""

sockets = set()


async def application(scope, receive, send):
    if scope["type"] == "websocket":
        await receive()
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "text": "snapshot"})
        sockets.add(send)
        while (await receive())["type"] != "websocket.disconnect":
            await send({"type": "websocket.send", "text": "pong"})
        sockets.discard(send)
        return
    body = (await receive())["body"].decode()
    for each in sockets:
        await each({"type": "websocket.send", "text": body})
    await send({"type": "http.response.start", "status": 200, "headers": [(b"content-length", b"0")]})
    await send({"type": "http.response.body"})


if __name__ == "__main__":
    from daphne.server import Server

    def announce():
        print(f"Host link: http://127.0.0.1:{server.listening_addresses[0][1]}/", flush=True)

    server = Server(application, endpoints=["tcp:port=0:interface=127.0.0.1"], ready_callable=announce)
    server.run()
