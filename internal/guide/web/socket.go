package web

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/winner/winner/internal/guide/web/checking"
)

const (
	maxChecks  = 32      // at once
	maxMessage = 1 << 20 // bytes; the page sends at most half of that
)

// checks answers a WebSocket for the life of one check. The reader's code runs in the browser, and only
// what it answers comes here.
func checks(limits checking.Limits) http.HandlerFunc {
	places := make(chan struct{}, maxChecks)
	return func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil) // it refuses another site's page
		if err != nil {
			return
		}
		defer conn.CloseNow()
		conn.SetReadLimit(maxMessage)
		ctx, cancel := context.WithTimeout(r.Context(), limits.Time+limits.Search+maxTime)
		defer cancel()
		send := func(message []byte) {
			if conn.Write(ctx, websocket.MessageText, message) != nil {
				cancel()
			}
		}
		incoming := make(chan []byte)
		go func() {
			defer cancel()
			for {
				// A page that is at work speaks every second, or every minute from a hidden tab.
				patient, done := context.WithTimeout(ctx, 90*time.Second)
				_, message, err := conn.Read(patient)
				if done(); err != nil {
					return
				}
				select {
				case incoming <- message:
				case <-ctx.Done():
				}
			}
		}()

		select {
		case places <- struct{}{}:
			func() {
				defer func() { <-places }()
				checking.Run(ctx, limits, incoming, send)
			}()
		default:
			const busy = "The server is busy with %d other checks. Try again in a moment."
			send(checking.Refusal(fmt.Sprintf(busy, maxChecks)))
		}
		conn.Close(websocket.StatusNormalClosure, "")
	}
}
