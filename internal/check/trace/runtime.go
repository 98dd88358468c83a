package trace

import (
	"embed"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
)

//go:embed runtime
var runtimeFiles embed.FS

// A runtime is what a language needs for see and note. Each writes a line to standard error:
// [eventMark], the id, a blank and the value. A list has brackets and commas, and a pointer is @ and its
// address, in units of what it points to.
type runtime struct {
	language  *syntax.Language
	file      string
	see, note string // formats of the id, the notes before and, for a note, the value
	none      string // where there are no notes
	nothing   string // what a function that runs off its end returns, where it may
}

const eventMark = "\x1fwinner "

// mostEvents is where a runtime falls silent.
const mostEvents = 100_000

const see, note = "winnerSee(%d, %s, ", "winnerNote(%d, %s, %s)"

var runtimes = map[*syntax.Language]runtime{
	syntax.Python:     {syntax.Python, "python.txt", see, note, "0", "None"},
	syntax.JavaScript: {syntax.JavaScript, "javascript.js", see, note, "0", "undefined"},
	syntax.TypeScript: {syntax.TypeScript, "javascript.js", see, note, "0", "undefined"},
	syntax.Java:       {syntax.Java, "Winner.java", "Winner.see(%d, %s, ", "Winner.note(%d, %s, %s)", "null", ""},
	syntax.C:          {syntax.C, "native.h", see, "winnerSee(%d, %s, %s)", "0", ""},
	syntax.CPP:        {syntax.CPP, "native.h", see, "winnerSee(%d, %s, %s)", "0", ""},
	syntax.Go:         {syntax.Go, "go.txt", see, "winnerSee(%d, %s, %s)", "nil", ""},
	syntax.Rust:       {syntax.Rust, "rust.rs", "winner_see(%d, %s, ", "winner_note(%d, %s, &(%s))", "()", ""},
}

// addedTo returns a text with the runtime, which comes first where it must.
func (r runtime) addedTo(text string) string {
	code, _ := runtimeFiles.ReadFile("runtime/" + r.file) // the names are constants
	if r.language != syntax.Python && !r.language.Preprocessor {
		return text + string(code)
	}
	head := source.Pattern(`(?s)\A(.*\bfrom __future__ [^\n]*\n)`).Find(text)
	return head + string(code) + text[len(head):]
}
