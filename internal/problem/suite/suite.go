// Package suite makes test data for a problem: few cases, chosen so that wrong
// solutions cannot pass.
package suite

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/winner/winner/dp"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/problem/mistake"
)

const (
	maxCases   = 60
	minCatches = 2 // for every form of every mistake
)

// A Suite is a problem's cases: the samples, then the rest from short to long.
type Suite struct {
	Problem problem.Problem
	Cases   []Case
}

// A Case is one row, named for what it tests.
type Case struct {
	Name   string
	Sample bool
	Nums   []int64
	Answer int64

	Earlier [][]int64 // games that come before it in the same input
}

// Games returns every row of the case's input.
func (c Case) Games() [][]int64 { return append(slices.Clone(c.Earlier), c.Nums) }

// Build returns the suite for a seed. Each answer is found by fusion and
// confirmed by the table.
func Build(p problem.Problem, seed uint64) (*Suite, error) {
	b := builder{Maker: cases.NewMaker(p, seed)}
	b.plan()
	if err := b.coverMistakes(); err != nil {
		return nil, err
	}
	b.fillUp()
	b.addEarlierGames()
	slices.SortStableFunc(b.cases[b.samples:], func(a, b Case) int { return cmp.Compare(len(a.Nums), len(b.Nums)) })
	s := &Suite{p, b.cases}
	return s, s.confirm()
}

func (s *Suite) confirm() error {
	for _, c := range s.Cases {
		isWrong := func(row []int64) bool { return !s.byTheTable(row, s.Problem.Want(row)) }
		if !s.byTheTable(c.Nums, c.Answer) || slices.ContainsFunc(c.Earlier, isWrong) {
			return fmt.Errorf("the case %s could not be confirmed, which is a fault in winner; nothing was written",
				c.Name)
		}
	}
	return nil
}

// byTheTable reports whether the row is allowed, and the table gives this answer for it.
func (s *Suite) byTheTable(row []int64, answer int64) bool {
	margin, err := dp.Rolling(row)
	twiceFirst := margin
	for _, v := range row {
		twiceFirst += v
	}
	return err == nil && s.Problem.Allows(row) && s.Problem.Answer(twiceFirst/2, margin) == answer
}

// A Catch says how a suite fares against one mistake.
type Catch struct {
	mistake.Mistake
	Cases  []int // those that its usual form gets wrong, numbered from 1
	Fewest int   // the fewest cases that any of its forms gets wrong
}

// Catches runs every form of every mistake on the cases.
func (s *Suite) Catches() []Catch {
	mistakes := mistake.For(s.Problem)
	catches := make([]Catch, len(mistakes))
	var wg sync.WaitGroup
	for i, m := range mistakes {
		wg.Go(func() {
			usual := s.catching(m.Forms[0], len(s.Cases))
			fewest := len(usual)
			for _, form := range m.Forms[1:] {
				fewest = len(s.catching(form, fewest))
			}
			catches[i] = Catch{m, usual, fewest}
		})
	}
	wg.Wait()
	return catches
}

// catching returns the numbers of the first cases that a form gets wrong. Stopping at enough of
// them often spares the last cases, which take nearly all the time.
func (s *Suite) catching(form mistake.Form, enough int) (caught []int) {
	for k := 0; k < len(s.Cases) && len(caught) < enough; k++ {
		if c := s.Cases[k]; form(c.Nums) != c.Answer {
			caught = append(caught, k+1)
		}
	}
	return caught
}
