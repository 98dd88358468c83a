//go:build js && wasm

// Wasm is the static site's stand-in for the server. It gives the page's scripts
// one function, winnerAnswer(path, body), which returns what a POST would.
package main

import (
	"syscall/js"

	"github.com/winner/winner/internal/guide/web/api"
)

func main() {
	js.Global().Set("winnerAnswer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer, err := api.Routes[args[0].String()].Answer([]byte(args[1].String()))
		if err != nil {
			return nil
		}
		return string(answer)
	}))
	select {} // the function lives only as long as the program
}
