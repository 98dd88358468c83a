// Package finding has everything that a check can find, each as a type, and the words
// for it. Other packages state facts by making these values, and write no prose.
//
// build.go has what stops a file from being run, failure.go how a run fails,
// remark.go what is worth saying of one that passes, and cause.go why one is wrong.
package finding

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/winner/winner/internal/numeral"
	"github.com/winner/winner/internal/problem"
)

// A Verdict is how a solution fared.
type Verdict string

// The verdicts.
const (
	Pass         Verdict = "pass"
	Wrong        Verdict = "wrong"
	Crash        Verdict = "crash" // also an exit before answering
	Timeout      Verdict = "timeout"
	CompileError Verdict = "compile_error"
	Unavailable  Verdict = "unavailable" // not judged, through no fault found in it
)

// Headlines complete a sentence that starts with the file's name.
var Headlines = map[Verdict]string{
	Pass: "passes", Wrong: "gives a wrong answer", Crash: "crashes", Timeout: "is too slow",
	CompileError: "does not compile", Unavailable: "could not be checked",
}

// A Finding is one fact about a solution.
type Finding interface{ Words() Words }

// Words are a finding as people read it. Either part may be empty, and may hold
// whatever a solution or its compiler printed.
type Words struct {
	Prose    string // one paragraph, to be fitted to the page
	Verbatim string // lines that follow it and keep their shape, such as code
}

func prose(format string, args ...any) Words { return Words{Prose: fmt.Sprintf(format, args...)} }

func (w Words) then(verbatim string) Words {
	w.Verbatim = strings.TrimRight(verbatim, "\n")
	return w
}

// Text returns the words of the findings, with a line for each paragraph.
func Text(findings ...Finding) string {
	var parts []string
	for _, f := range findings {
		words := f.Words()
		parts = append(parts, words.Prose, words.Verbatim)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// First returns the first of the findings that is a T.
func First[T Finding](findings []Finding) (found T, ok bool) {
	for _, f := range findings {
		if found, ok = f.(T); ok {
			break
		}
	}
	return found, ok
}

// Has reports whether any of the findings is a T.
func Has[T Finding](findings []Finding) bool {
	_, ok := First[T](findings)
	return ok
}

// A Refusal is an error that ends a check with a verdict, before any row has failed.
type Refusal struct {
	Verdict  Verdict
	Findings []Finding
}

func (r *Refusal) Error() string { return Text(r.Findings...) }

// Refuse returns a Refusal.
func Refuse(verdict Verdict, findings ...Finding) error { return &Refusal{verdict, findings} }

// AsRefusal returns the Refusal in err. Any other error is trouble with this machine,
// and so leaves the file unjudged.
func AsRefusal(err error) *Refusal {
	refusal, _ := errors.AsType[*Refusal](err)
	return cmp.Or(refusal, &Refusal{Unavailable, []Finding{Trouble{err}}})
}

// Row writes a row, or the start of a long one.
func Row(nums []int64) string {
	if len(nums) > 20 {
		return fmt.Sprintf("[%s, ...] (%d numbers)", problem.Join(nums[:6], ", "), len(nums))
	}
	return "[" + problem.Join(nums, ", ") + "]"
}

// Count writes a number of things, as in "1 row" and "9,160 rows".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return numeral.Grouped(n) + " " + thing
}

// list writes "a, b and c", with the word given before the last.
func list(items []string, word string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + word + " " + items[last]
	}
	return strings.Join(items, "")
}

// roughly keeps the two leading digits, as many as a timing can be trusted for.
func roughly(d time.Duration) time.Duration {
	unit := time.Nanosecond
	for d/unit >= 100 {
		unit *= 10
	}
	return d.Round(unit)
}

// checkCommand writes a command that checks the file with these flags. It is safe to
// paste into a POSIX shell, whatever the file is called.
func checkCommand(file string, flags string) string {
	if strings.HasPrefix(file, "-") {
		file = "./" + file
	}
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@"
	if strings.Trim(file, plain) != "" {
		file = "'" + strings.ReplaceAll(file, "'", `'\''`) + "'"
	}
	return "    winner check " + flags + " " + file
}

func indented(text string) string {
	return "    " + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n    ")
}
