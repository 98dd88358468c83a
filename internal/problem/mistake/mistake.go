// Package mistake is the catalogue of known wrong strategies. Each is a small
// function, so a solution is diagnosed by what it does, never by how it reads.
package mistake

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/problem"
)

// A Mistake is one wrong idea, with the forms in which people write it.
type Mistake struct {
	ID    string // permanent
	Title string
	What  string // what such a solution does
	Fix   string // the idea that mends it
	Forms []Form // the usual one first

	AfterPlay bool // the idea of play is right, and the slip is in the arithmetic

	variants []variant // the one that each form comes from
}

// Phrase returns the title for use within a sentence.
func (m Mistake) Phrase() string { return strings.ToLower(m.Title[:1]) + m.Title[1:] }

// A Form answers a row as a solution with the mistake does.
type Form func(nums []int64) int64

// For returns the mistakes that are possible in p.
func For(p problem.Problem) []Mistake {
	var possible []Mistake
	for _, e := range catalogue {
		m := e.Mistake
		for _, v := range e.variants {
			if !v.possibleIn(p) {
				continue
			}
			forms := []Form{v.form(p)}
			if p.CanBeLost() && !v.noShortcuts {
				forms = append(forms, behindShortcuts(forms[0])...)
			}
			m.Forms = append(m.Forms, forms...)
			m.variants = append(m.variants, slices.Repeat([]variant{v}, len(forms))...)
		}
		if len(m.Forms) > 0 {
			m.wordFor(p)
			possible = append(possible, m)
		}
	}
	return possible
}

func (v variant) form(p problem.Problem) Form {
	s := v.strategy
	if v.losesTies {
		s = tieLoses(s)
	}
	return func(nums []int64) int64 {
		g := s(nums)
		return p.Answer(g.first, g.margin)
	}
}

// shortcuts are lengths for which LeetCode solutions often return true at once.
// They are right to, and it hides some of a mistake's wrong answers.
var shortcuts = []func(n int) bool{
	func(n int) bool { return n == 1 },
	func(n int) bool { return n <= 2 },
	func(n int) bool { return n%2 == 0 },
	func(n int) bool { return n%2 == 0 || n == 1 },
}

func behindShortcuts(form Form) (forms []Form) {
	for _, applies := range shortcuts {
		forms = append(forms, func(nums []int64) int64 {
			if applies(len(nums)) {
				return 1
			}
			return form(nums)
		})
	}
	return forms
}

// A Diagnosis is the mistake that a solution was found to make.
type Diagnosis struct {
	Mistake
	Form      Form // the one that matched
	LosesTies bool // besides, it counts a tie as a loss

	// Shows reports whether the solution is wrong on a row because of the mistake, and
	// not only because of the tie.
	Shows func(nums []int64) bool
}

// Diagnose names the mistake that gives exactly these answers to these rows,
// some of which are wrong. A false diagnosis is worse than none, so it returns
// nil unless one mistake, and only one, matches on every row.
func Diagnose(p problem.Problem, rows [][]int64, answers []int64) *Diagnosis {
	matches := func(form Form) bool {
		for i, row := range rows {
			if form(row) != answers[i] {
				return false
			}
		}
		return true
	}
	var found *Diagnosis
	for _, m := range For(p) {
		i := slices.IndexFunc(m.Forms, matches)
		if i < 0 {
			continue
		}
		if found != nil {
			return nil
		}
		form, alone := m.Forms[i], variant{strategy: m.variants[i].strategy}.form(p)
		found = &Diagnosis{m, form, m.variants[i].losesTies, func(nums []int64) bool {
			return form(nums) != p.Want(nums) && alone(nums) != p.Want(nums)
		}}
	}
	return found
}
