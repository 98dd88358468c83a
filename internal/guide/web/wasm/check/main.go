//go:build js && wasm

// Check is the static site's stand-in for the server's WebSocket. It runs in a worker of its own, and gives
// that one function, winnerCheck(send). That starts a check, and returns the function that takes the
// page's messages, or null to end it.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/winner/winner/internal/guide/web/checking"
)

func main() {
	debug.SetGCPercent(400) // the heap is small, and collecting it takes the one thread
	js.Global().Set("winnerCheck", js.FuncOf(func(_ js.Value, args []js.Value) any { return start(args[0]) }))
	select {} // the function lives only as long as the program
}

func start(send js.Value) (receive js.Func) {
	ctx, cancel := context.WithCancel(context.Background())
	// A callback must not wait. Run takes each message before the next arrives, unless it is over.
	incoming := make(chan []byte, 1024)
	go func() {
		defer cancel()
		checking.Run(ctx, checking.DefaultLimits(), incoming, func(message []byte) { send.Invoke(string(message)) })
	}()
	receive = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].IsNull() {
			cancel()
			receive.Release()
		} else if ctx.Err() == nil {
			incoming <- []byte(args[0].String())
		}
		return nil
	})
	return receive
}
