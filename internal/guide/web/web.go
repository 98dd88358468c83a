// Package web serves the guide: one page, drawn for the row in its address, and the
// routes of package api, which give its scripts a lesson or a game to draw. It
// keeps no state and runs no one's code.
package web

import (
	"context"
	"embed"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/winner/winner/internal/guide/web/api"
)

// Static has the folder of the page's scripts, styles and icon.
//
//go:embed static
var Static embed.FS

// policy lets the page load nothing from elsewhere.
const policy = "default-src 'self'; base-uri 'none'; form-action 'self'"

const (
	maxRequest = 64 << 10 // bytes, of the headers and of the body
	maxTime    = 10 * time.Second
)

// Serve answers on listener until ctx ends, and then stops cleanly.
func Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: Handler(isLoopback(listener.Addr().String())), MaxHeaderBytes: maxRequest,
		ReadTimeout: maxTime, WriteTimeout: maxTime, IdleTimeout: time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// A browser opens connections ahead of need, and Shutdown would wait for those.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// isLoopback reports whether a host, with or without a port, is this machine's own.
func isLoopback(hostPort string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// Handler answers for the guide. On loopback it answers only to this machine's own names.
func Handler(onLoopback bool) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		newPage(parseAddress(r.URL.RawQuery)).write(w) // it fails only if the browser has gone
	})
	mux.Handle("GET /static/{file}", http.FileServerFS(Static))
	for path, route := range api.Routes {
		mux.Handle("POST /"+path, answering(route))
	}

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another site could otherwise point a name of its own at this server.
		if onLoopback && !isLoopback(r.Host) {
			http.Error(w, "This server answers only as localhost.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", policy+"; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	})
}

func answering(route api.Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var answer []byte
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequest))
		if err == nil {
			answer, err = route.Answer(body)
		}
		if err != nil {
			status := http.StatusBadRequest
			if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
				status = http.StatusRequestEntityTooLarge
			}
			http.Error(w, http.StatusText(status), status)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Write(append(answer, '\n'))
	}
}
