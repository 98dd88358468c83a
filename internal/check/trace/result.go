package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
)

// This file tells of a wrong answer that no step before it accounts for.

// tellResult blames the lines between a right result and the answer.
func (a *Analysis) tellResult(t *Trace, root *node, found finding.WrongResult) {
	lines, line := a.resultLines(a.problem, root)
	apart, ok := a.answerLine(root, lines)
	if line = cmp.Or(apart, line); line == 0 || !ok {
		return
	}
	var known []string
	if !found.IsGame && root.action != calls {
		known = append(strings.Split(root.name, "."), a.At(root.usedAt).Text)
	}
	if !found.IsGame && !found.Stands.IsPair && !found.Stands.IsWaiting { // or a variable may have the wrong player's figure
		known = append(known, a.holdersOf(root)...)
	}
	if found.Stands.IsWaiting && len(found.Stands.Nums) == len(t.Nums) { // the solution may think of that player as the first
		found.Stands.Player = ""
	}
	first, last := a.LineOf(slices.IndexFunc(a.Tokens, func(t source.Token) bool { return t.Line == line }))
	found.IsApart, found.Uses = apart > 0, a.variablesIn(first, last, known)
	bad, _ := finding.First[finding.BadOutput](t.Findings)
	if found.Got = t.Said; bad.IsNumber {
		found.Got = bad.Printed
	} else if t.Said == "" {
		return
	}
	if found.Lines = []int{line}; apart == 0 && a.problem.Asks == problem.Wins { // which branch ran is not seen
		for _, i := range a.resultTokens(root) {
			if a.isComparison(i) {
				found.Lines = append(found.Lines, a.At(i).Line)
			}
		}
		found.Lines = slices.Compact(slices.Sorted(slices.Values(found.Lines)))
	}
	found.Quote, found.Want = a.quote(line), fmt.Sprint(a.problem.Value(t.Want))
	t.Fault, t.Suspects = found, append(lines, line)
	t.Step = a.answerStep(t, line)
}

func (a *Analysis) answerStep(t *Trace, line int) *finding.Step {
	got, want := a.problem.Value(t.Answer), a.problem.Value(t.Want)
	if t.Said == "" {
		got = nil
	}
	return &finding.Step{Line: line, Nums: t.Nums, J: len(t.Nums) - 1, Got: got, Want: want}
}

// tellShortcut tells of a function that returned a constant, with no step before it.
func (a *Analysis) tellShortcut(t *Trace, k int) {
	r := a.runs[k]
	if len(r.calls) == 1 && len(r.writes)+len(r.additions) == 0 || a.best != nil && len(r.calls) == 1 {
		if from := r.calls[0].from; from != nil && from.isConstant && t.Said != "" && t.Fails() {
			line := a.At(from.token).Line
			t.Fault, t.Step = finding.Shortcut{Quote: a.quote(line), Got: t.Said}, a.answerStep(t, line)
			t.Suspects = []int{line - 1, line}
		}
	}
}

// answerLine returns the line from which a run's answer came, if the text does not show a root's value getting
// there, and else 0. It is not ok if that value is dropped, and the line is not known.
func (a *Analysis) answerLine(root *node, lines []int) (line int, ok bool) {
	if root.action != calls {
		return 0, true
	}
	if top := root.run.calls[len(root.run.calls)-1]; top.name == a.Entry && top.from != nil && !top.from.isConstant {
		if from := a.At(top.from.token); from.Is("return") && !slices.Contains(lines, from.Line) {
			return from.Line, true
		}
	}
	call := a.callOf(root.token)
	first, last := a.LineOf(call)
	isStatement := a.Entry == "" && a.OperandEnd(first) == a.Partner(call+1) && (a.At(last).Is(";") || a.EndsLines())
	if !isStatement || a.Partner(call+1) < last-1 {
		return 0, true
	} else if read := root.run.leftover; len(read) > 0 && read[len(read)-1].token > call {
		return a.At(read[len(read)-1].token).Line, true
	}
	return 0, false
}

// variablesIn returns the variables that some tokens use and other lines work out, and the helpers that they call.
// It leaves out those that are known.
func (a *Analysis) variablesIn(first, last int, known []string) (names []string) {
	isSet := func(name string) bool {
		for i, t := range a.Tokens {
			if t.Text == name && t.Line != a.At(first).Line &&
				(a.At(a.OperandEnd(i)+1).Is("=", ":=", "+=", "-=") || a.isAmongTargets(i, i)) {
				return true
			}
		}
		return false
	}
	for _, i := range a.outsideIndexes(first, last) {
		name := a.At(i).Text
		isRow := a.Follow(i-2, "sum", "(") || a.Follow(i-2, "len", "(") || a.At(i+1).Is(".") && !a.At(i+2).Is("max", "min")
		isField := a.Follow(i-2, "]", ".") || a.At(i+1).Is(":") && a.At(i-1).Is("{", ",")
		isUsed := !isRow && !isField && !a.At(i+1).Is("(", "=")
		isHelper := slices.ContainsFunc(a.Functions, func(f syntax.Function) bool {
			return f.Name == name && a.At(i+1).Is("(") && !f.Contains(i) && f.Start != i && !a.isWatched(f)
		})
		if a.IsName(i) && !slices.Contains(known, name) && !slices.Contains(names, name) && (isHelper || isUsed && isSet(name)) {
			names = append(names, name)
		}
	}
	return names
}

// holdersOf returns the names that hold a root's value as it is: those that its line gives it to.
func (c *Copy) holdersOf(root *node) (names []string) {
	at := root.usedAt
	if root.action == calls {
		at = c.callOf(root.token)
	}
	first, last := c.LineOf(at)
	if tokens := c.outsideIndexes(first, last); !slices.ContainsFunc(tokens, c.isArithmetic) {
		for _, i := range tokens {
			names = append(names, c.At(i).Text)
		}
	}
	return names
}
