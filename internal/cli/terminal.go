package cli

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/term"
)

// lineWidth is what text for people is fitted to.
const lineWidth = 80

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// printable escapes whatever in text a terminal would act on instead of show.
func printable(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if char := text[:size]; r == '\t' || r != utf8.RuneError && strconv.IsGraphic(r) {
			b.WriteString(char)
		} else {
			b.WriteString(strings.Trim(strconv.Quote(char), `"`))
		}
		text = text[size:]
	}
	return b.String()
}

// printableLines is printable, keeping line ends.
func printableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = printable(strings.TrimSuffix(line, "\r"))
	}
	return strings.Join(lines, "\n")
}

// A progress is one line that rewrites itself. It shows only on a terminal, and
// only for work that lasts.
type progress struct {
	mu    sync.Mutex // for show
	out   io.Writer  // nil when there is no terminal
	due   time.Time
	shown int // characters on the screen
}

func newProgress(stderr io.Writer) *progress {
	p := &progress{due: time.Now().Add(time.Second / 2)}
	if isTerminal(stderr) {
		p.out = stderr
	}
	return p
}

func (p *progress) show(format string, args ...any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.out == nil || time.Now().Before(p.due) {
		return
	}
	line := []rune(printable(fmt.Sprintf(format, args...)))
	line = line[max(0, len(line)-(lineWidth-1)):]
	fmt.Fprintf(p.out, "\r%-*s", p.shown, string(line))
	p.due, p.shown = time.Now().Add(time.Second/10), max(p.shown, len(line))
}

func (p *progress) clear() {
	if p.shown > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.shown, "")
		p.shown = 0
	}
}
