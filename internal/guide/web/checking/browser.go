package checking

// This file has what a check finds only in a browser. A limit of the browser leaves the code unjudged.

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/solutions"
)

// A remark is a finding that only the page has, or one in other words than the command's.
type remark finding.Words

func (f remark) Words() finding.Words { return finding.Words(f) }

func prose(format string, args ...any) remark { return remark{Prose: fmt.Sprintf(format, args...)} }

// over returns the remark with text under it that is shown as it is.
func (f remark) over(verbatim string) remark {
	f.Verbatim = verbatim
	return f
}

const useTheCommand = "The command winner check has no such limit."

// browserLimit is a job that the browser has ended, or never begun.
func browserLimit(e end) remark {
	switch e.How {
	case overflowed:
		return prose("On a long row, its recursion went deeper than this browser allows. A judge allows more, "+
			"so the code may be right. %s", useTheCommand)
	case deniedMemory:
		return prose("This browser ran out of memory, sooner than a judge would. %s", useTheCommand)
	case needsNode:
		return prose("It needs Node's module %s, which a browser does not have. %s", e.Cause, useTheCommand)
	case notStarted:
		return prose("This browser could not start what runs the code, through no fault of the code. " +
			"Try a newer browser, or the command winner check.").over(e.Cause)
	}
	return prose("The browser ended the run without saying why. It does that when memory runs out, so look for " +
		"an array that is huge or grows without end. If there is none, use the command winner check.")
}

// outOfTime is a check that has used up its time on the wall.
func outOfTime(limit time.Duration) remark {
	return prose("A check in the page may take %v, and this one was not over by then. %s", limit, useTheCommand)
}

// tooMuchSaid is a check whose jobs have written too much in all.
func tooMuchSaid(limit int) remark {
	return prose("A check in the page may give %d MiB of output, and this one gave more. %s", limit>>20, useTheCommand)
}

// slowHere is a timeout that a judge might not have.
func slowHere(length int) remark {
	return prose("It answered the shorter rows, and ran out of time on %d numbers. A browser is slower than a judge, "+
		"so this does not show that the code is too slow. The command winner check can tell.", length)
}

// isProgram is a whole program, which the page does not check.
func isProgram(file string) remark {
	return prose("This is a whole program that reads standard input, and the page checks only functions. "+
		"Save it as %s, and run this, with atcoder or baekjoon in place of cses if it is for one of those:", file).
		over("winner check --problem cses " + file)
}

// otherLanguage is text that does not compile, and has the look of another language.
func otherLanguage(l solutions.Language) remark {
	if slices.Contains(Languages, syntax.Of(l.File)) {
		return prose("This looks like %s. Choose %[1]s above the editor, and put it there.", l.Name)
	}
	return prose("This looks like %s, and the page runs only Python and JavaScript. "+
		"Save it as %s, and run:", l.Name, l.File).over("winner check " + l.File)
}

// forOneFile rewords the findings that tell of the command's flags, or of files beside the solution.
func forOneFile(findings []finding.Finding) []finding.Finding {
	for i, f := range findings {
		words := remark(f.Words())
		switch f := f.(type) {
		case finding.MissingHelper:
			words = prose("It needs %s, which is no library of the judges'. The page checks one file, so if that is "+
				"your own code, paste it in, or use the command winner check.", cmp.Or(f.Name, "another file"))
		case finding.AlwaysWon:
			if words.Verbatim != "" {
				words = prose("%s rename the function predictTheWinner, and run it on that row.", words.Prose)
			}
		default:
			continue
		}
		findings[i] = words
	}
	return findings
}

// looks has, by the folder of each language, what a function's heading has there and in no other.
var looks = map[string]source.Pattern{
	"python":     `(?m)^\s*def \w+\(`,
	"java":       `\bint\s*\[\s*\]\s*\w|\bint \w+\s*\[\s*\].*\bboolean\b`,
	"cpp":        `\bvector\s*<|\bpublic:`,
	"c":          `(?m)^(bool|int|long long) \w+\(int\s*(\*|\w+\[)`,
	"javascript": `\bfunction\b[\w ]*\([\w, ]*\)\s*\{|\([\w, ]*\) =>`,
	"typescript": `\w: number\[\]`,
	"go":         `(?m)^func \w+\(`,
	"rust":       `\bfn \w+\(`,
}

// inBrowsersTerms puts right what a report would say of the command, and is not true of the page.
func inBrowsersTerms(r *check.Report, language *syntax.Language, text string) {
	r.Findings = forOneFile(r.Findings)
	unjudged := func(why finding.Finding) {
		r.Result, r.Shown, r.Traces = judge.Result{Verdict: finding.Unavailable, Findings: []finding.Finding{why}}, nil, nil
	}
	switch found := r.Counterexample; {
	case finding.Has[finding.IsProgram](r.Findings):
		unjudged(isProgram(r.Name))
	case finding.Has[finding.SlowOnLong](r.Findings),
		r.Shown != nil && r.Verdict == finding.Timeout && len(found.Nums) > 200:
		unjudged(slowHere(len(found.Nums)))
	case finding.Has[finding.CompilerSaid](r.Findings) && !looks[language.Folder].In(text):
		for _, other := range solutions.Languages() {
			if looks[other.Folder].In(text) {
				unjudged(otherLanguage(other))
				break
			}
		}
	}
}
