package web

import (
	"context"
	"fmt"
	"html"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/winner/winner/internal/guide/web/api"
	"github.com/winner/winner/internal/testkit"
	"github.com/winner/winner/solutions"
)

func serve(t *testing.T, onLoopback bool, method, url, body string) *httptest.ResponseRecorder {
	t.Helper()
	w := httptest.NewRecorder()
	Handler(onLoopback, Options{}).ServeHTTP(w, httptest.NewRequest(method, url, strings.NewReader(body)))
	return w
}

func TestHosts(t *testing.T) {
	for host, own := range map[string]bool{
		"localhost:8486": true, "LOCALHOST": true, "127.0.0.1:1": true, "[::1]:8486": true,
		"example.com": false, "localhost.example.com:8486": false, "127.0.0.1.example.com": false,
	} {
		if code := serve(t, true, "GET", "http://"+host+"/", "").Code; (code == http.StatusOK) != own {
			t.Errorf("%s on loopback: status %d", host, code)
		}
	}
	if code := serve(t, false, "GET", "http://classroom.example/", "").Code; code != http.StatusOK {
		t.Errorf("on a network: status %d", code)
	}
}

func TestBadRequests(t *testing.T) {
	long := `{"row": "` + strings.Repeat(" ", maxRequest) + `1"}`
	for body, want := range map[string]int{`{"row": "1"}`: 200, "": 400, `{"row": 5}`: 400, long: 413} {
		if code := serve(t, true, "POST", "http://localhost/api/lesson", body).Code; code != want {
			t.Errorf("%.20q: status %d, want %d", body, code, want)
		}
	}
}

// textOf returns the page for a query as plain text, without its embedded JSON.
func textOf(t *testing.T, query string) string {
	page := serve(t, true, "GET", "http://localhost/?"+query, "").Body.String()
	if !strings.HasSuffix(page, "</html>\n") {
		t.Fatalf("the page for %q is cut short", query)
	}
	return html.UnescapeString(regexp.MustCompile(`(?s)<script.*?</script>|<.*?>`).ReplaceAllString(page, ""))
}

func TestThePageIsThatOfItsAddress(t *testing.T) {
	for query, want := range map[string]string{
		"":                        "wins, 17 to 14",
		"utm=x&row=1,5,2":         "loses, 3 to 5 (margin −2)",
		"row=100,200,300":         "wins, 400 to 200",
		"row=100%2C200%2C300":     "wins, 400 to 200",
		"row=1;5;2":               "loses, 3 to 5",
		"row=1%0D%0A5%0D%0A2":     "loses, 3 to 5",
		"row=[]":                  "tie, 0 to 0",
		"row=O%0A5%0A2":           `Skipped the title "O"`,
		"row=5%":                  `"5%"`,
		"row=1+<i>":               `"<i>"`,
		"row=1%2C000%2C2&typed=1": "\n1,000,2\n",
	} {
		if !strings.Contains(textOf(t, query), want) {
			t.Errorf("the page for %q lacks %q", query, want)
		}
	}
}

func TestThePageHasEverySampleAndStarter(t *testing.T) {
	page := textOf(t, "")
	for _, l := range solutions.Languages() {
		wanted := []string{solutions.Starter(l.Folder), "winner check " + l.File}
		for _, sample := range l.Samples {
			wanted = append(wanted, sample.Code)
		}
		for _, want := range wanted {
			if want == "" || !strings.Contains(page, want) {
				t.Errorf("%s: the page lacks %q", l.Name, want)
			}
		}
	}
}

func TestEachPlayerWinsSomePuzzles(t *testing.T) {
	page := serve(t, true, "GET", "http://localhost/", "").Body.String()
	won := map[bool]int{}
	for _, link := range regexp.MustCompile(`\?row=([\d,]+)&amp;hide=1`).FindAllStringSubmatch(page, -1) {
		l, _ := api.LessonFor(parseAddress("row=" + link[1]).Text)
		won[l.Outcome.FirstWins()]++
	}
	if won[true] < 2 || won[false] < 2 {
		t.Errorf("the first player wins %d and loses %d", won[true], won[false])
	}
}

func TestTypeset(t *testing.T) {
	for text, want := range map[string]string{
		"-5 - (-3), a sub-row <b>": "−5 − (−3), a sub-row &lt;b&gt;",
		"1,048,575":                "1,048,575",
		"1,099,511,627,775 calls":  "1,<wbr>099,<wbr>511,<wbr>627,<wbr>775 calls",
	} {
		if got := string(typeset(text)); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

// The lesson's WebAssembly is part of the first view, so the checker must stay out of it.
func TestTheLessonDoesNotCarryTheChecker(t *testing.T) {
	imports, err := exec.Command(testkit.Tool(t, "go"), "list", "-deps", "./api").Output()
	if text := string(imports); !strings.Contains(text, "guide/lesson") || strings.Contains(text, "internal/check") {
		t.Errorf("it imports %s (%v)", imports, err)
	}
}

func TestServeStopsCleanly(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- Serve(ctx, listener, Options{}) }()
	response, err := http.Get(fmt.Sprintf("http://%s/static/main.js", listener.Addr()))
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatal(response, err)
	}
	response.Body.Close()
	stop()
	if err := <-done; err != nil {
		t.Error(err)
	}
}
