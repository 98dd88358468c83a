// Package web serves the guide: one page, drawn for the row in its address, and the
// routes of package api, which give its scripts a lesson or a game to draw. A reader's
// code is checked by package checking, over a WebSocket. The server keeps no state and runs no one's code.
package web

import (
	"bytes"
	"cmp"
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
	"github.com/winner/winner/internal/guide/web/checking"
	"github.com/winner/winner/internal/guide/web/pyodide"
)

// Static has the folder of the page's scripts, styles and icon.
//
//go:embed static
var Static embed.FS

// Options are those of one copy of the guide.
type Options struct {
	Pyodide pyodide.Copy     // nil to have the page fetch it from CDN
	CDN     string           // "" for Pyodide's own
	Limits  *checking.Limits // of the server's checks; nil for the usual ones
}

// pyodideAt returns the address of Pyodide's files.
func (o Options) pyodideAt() string {
	if o.Pyodide != nil {
		return pyodide.Folder
	}
	return cmp.Or(o.CDN, pyodide.CDN)
}

// policy lets the page load nothing from elsewhere, but Pyodide's files. Their hashes are checked through blobs.
func (o Options) policy() string {
	policy := "default-src 'self'; base-uri 'none'; form-action 'self'; connect-src 'self' blob:"
	if o.Pyodide == nil {
		policy += " " + o.pyodideAt()
	}
	return policy
}

// sandbox is the frame in which a reader's code runs. It has its policy within itself.
const sandbox = "/static/sandbox/frame.html"

const (
	maxRequest = 64 << 10 // bytes, of the headers and of the body
	maxTime    = 10 * time.Second
)

// Serve answers on listener until ctx ends, and then stops cleanly.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	server := &http.Server{
		Handler: Handler(isLoopback(listener.Addr().String()), options), MaxHeaderBytes: maxRequest,
		ReadTimeout: maxTime, WriteTimeout: maxTime, IdleTimeout: time.Minute,
		BaseContext: func(net.Listener) context.Context { return ctx }, // which ends the checks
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
func Handler(onLoopback bool, options Options) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		newPage(parseAddress(r.URL.RawQuery), options).write(w) // it fails only if the browser has gone
	})
	mux.Handle("GET /static/{file}", http.FileServerFS(Static))
	mux.Handle("GET /static/{folder}/{file}", http.FileServerFS(Static))
	mux.Handle("GET /api/check", checks(*cmp.Or(options.Limits, new(checking.DefaultLimits()))))
	for name, content := range options.Pyodide {
		mux.HandleFunc("GET /"+pyodide.Folder+name, func(w http.ResponseWriter, r *http.Request) {
			// A class may fetch these at once, over one slow network.
			http.NewResponseController(w).SetWriteDeadline(time.Now().Add(10 * time.Minute))
			w.Header().Set("Cache-Control", "max-age=31536000, immutable") // the folder names the version
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		})
	}
	for path, route := range api.Routes {
		mux.Handle("POST /"+path, answering(route))
	}

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another site could otherwise point a name of its own at this server.
		if onLoopback && !isLoopback(r.Host) {
			http.Error(w, "This server answers only as localhost.", http.StatusForbidden)
			return
		}
		policy := options.policy() + "; frame-ancestors 'none'"
		if r.URL.Path == sandbox {
			policy = "sandbox allow-scripts; frame-ancestors 'self'"
		}
		w.Header().Set("Content-Security-Policy", policy)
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
