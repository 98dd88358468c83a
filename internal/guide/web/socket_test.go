package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/winner/winner/internal/guide/web/pyodide"
)

func TestTheServerLimitsItsChecks(t *testing.T) {
	server := httptest.NewServer(Handler(true, Options{}))
	defer server.Close()
	// start sends a request, and returns the first answer.
	start := func(code string) (*websocket.Conn, string, error) {
		conn, _, err := websocket.Dial(t.Context(), server.URL+"/api/check", nil)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.CloseNow() })
		conn.Write(t.Context(), websocket.MessageText, []byte(`{"language": "javascript", "code": "`+code+`"}`))
		_, answer, err := conn.Read(t.Context())
		return conn, string(answer), err
	}

	if _, answer, err := start(strings.Repeat("x", maxMessage)); err == nil {
		t.Errorf("a huge message got %.100s", answer)
	}
	server = httptest.NewServer(Handler(true, Options{})) // in which no place is taken
	defer server.Close()
	var last *websocket.Conn
	for k := range maxChecks + 1 {
		conn, answer, err := start("")
		if isFull := k == maxChecks; err != nil || strings.Contains(answer, "is busy") != isFull {
			t.Fatalf("check %d: %.100s, %v", k, answer, err)
		} else if !isFull {
			last = conn
		}
	}
	last.CloseNow()
	for _, answer, _ := start(strings.Repeat("x", 70_000)); !strings.Contains(answer, "too much code"); {
		if !strings.Contains(answer, "is busy") { // until the server has noticed
			t.Fatalf("%.100s", answer)
		}
		time.Sleep(10 * time.Millisecond)
		_, answer, _ = start(strings.Repeat("x", 70_000))
	}
}

func TestAnotherSitesPageGetsNoCheck(t *testing.T) {
	server := httptest.NewServer(Handler(true, Options{}))
	defer server.Close()
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"https://other.example"}}}
	if _, response, _ := websocket.Dial(t.Context(), server.URL+"/api/check", options); response.StatusCode != http.StatusForbidden {
		t.Error(response.Status)
	}
}

func TestOnlyAPageWithoutPyodideMayReachItsCDN(t *testing.T) {
	for _, options := range []Options{{}, {Pyodide: pyodide.Copy{}}} {
		w := httptest.NewRecorder()
		Handler(false, options).ServeHTTP(w, httptest.NewRequest("GET", "/", nil))
		for _, text := range []string{w.Header().Get("Content-Security-Policy"), w.Body.String()} {
			if strings.Contains(text, pyodide.CDN) != (options.Pyodide == nil) {
				t.Errorf("with %v: %.200s", options, text)
			}
		}
	}
}
