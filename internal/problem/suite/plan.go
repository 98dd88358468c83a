package suite

import (
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/problem/mistake"
)

type builder struct {
	*cases.Maker
	cases   []Case
	samples int
}

// add appends a case, unless its row is there already.
func (b *builder) add(name string, nums []int64) {
	if !slices.ContainsFunc(b.cases, func(c Case) bool { return slices.Equal(c.Nums, nums) }) {
		b.cases = append(b.cases, Case{Name: name, Nums: nums, Answer: b.Want(nums)})
	}
}

// lengths has an entry for each row of a kind that a suite gets. A verdict changes
// only where the margin crosses 0, and only on an odd length, so those are many.
var lengths = map[*cases.Kind][]int{
	cases.Tie:        {3, 3, 7, 7, 13, 13, 199, 199, 8},
	cases.LossByOne:  {3, 3, 7, 7, 13, 13, 199, 199},
	cases.Close:      {9, 9},
	cases.OneOpening: {5, 7, 9, 5, 7, 11},
	cases.ManyEqual:  {11, 11, 19, 20},
	cases.BigLead:    {17, 17, 99, 99},
	cases.Extremes:   {19, 19},
	cases.HugeSum:    {19, 19},
	cases.Mixed:      {15},
	cases.Negative:   {9, 100, 2999},
}

// plan adds the cases that need no catalogue, for the mistakes that nobody listed.
func (b *builder) plan() {
	for _, nums := range b.Samples {
		b.add(cases.Example.Name, nums)
		b.cases[b.samples].Sample = true
		b.samples++
	}
	for _, k := range []*cases.Kind{cases.Shortest, cases.Longest} {
		for i := range k.Variations {
			b.add(k.Name, b.Draw(k, 0, i))
		}
	}
	for _, k := range cases.AnyLength(b.Problem) {
		for i, n := range lengths[k] {
			b.add(k.Name, b.Draw(k, b.oddIfAllowed(n), i))
		}
	}
}

// oddIfAllowed keeps an odd length odd when it is cut down to the problem's longest.
func (b *builder) oddIfAllowed(n int) int {
	if n > b.MaxLen {
		return b.MaxLen - 1 + b.MaxLen%2
	}
	return n
}

// nearTie draws a short row that is tied, or won or lost by one or two. Counting i
// up goes through the kinds that make such rows.
func (b *builder) nearTie(i int) (name string, nums []int64) {
	near := []*cases.Kind{cases.Tie, cases.LossByOne, cases.Close, cases.ManyEqual}
	isOther := func(k *cases.Kind) bool { return !slices.Contains(near, k) }
	kinds := slices.DeleteFunc(cases.AnyLength(b.Problem), isOther)
	k := kinds[i%len(kinds)]
	return k.Name, b.Draw(k, int(b.Between(2, 9))*2+1, i/len(kinds))
}

// coverMistakes adds cases until every form of every mistake is caught often
// enough. Of many rows drawn, each time it takes the one that helps most forms.
func (b *builder) coverMistakes() error {
	type need struct {
		id      string
		form    mistake.Form
		missing int
	}
	var needs []need
	for _, m := range mistake.For(b.Problem) {
		for _, form := range m.Forms {
			needs = append(needs, need{m.ID, form, minCatches})
		}
	}
	count := func(c Case) {
		for i, n := range needs {
			if n.form(c.Nums) != c.Answer {
				needs[i].missing--
			}
		}
		needs = slices.DeleteFunc(needs, func(n need) bool { return n.missing == 0 })
	}
	for _, c := range b.cases[b.samples:] { // samples are public, so they do not count
		if len(c.Nums) <= 200 { // the long ones are slow, and not needed
			count(c)
		}
	}

	for rounds := 0; len(needs) > 0; rounds++ {
		if len(b.cases) == maxCases || rounds == 1000 {
			return fmt.Errorf("no room was found for cases against %s; try another --seed", needs[0].id)
		}
		var best []int64
		var helped []need
		for try := range 100 {
			_, row := b.nearTie(try)
			want := b.Want(row)
			caught := slices.DeleteFunc(slices.Clone(needs), func(n need) bool { return n.form(row) == want })
			if len(caught) > len(helped) {
				best, helped = row, caught
			}
		}
		if before := len(b.cases); best != nil {
			if b.add("against-"+strings.ReplaceAll(helped[0].id, "_", "-"), best); len(b.cases) > before {
				count(b.cases[before])
			}
		}
	}
	return nil
}

// fillUp uses the remaining room. A verdict is one bit, so there it takes more near
// ties, and evens out the answers; a figure shows an error on most rows.
func (b *builder) fillUp() {
	for i := 0; len(b.cases) < maxCases && i < 1000; i++ {
		if b.Asks != problem.Wins {
			k := []*cases.Kind{cases.Random, cases.Pattern}[i%2]
			b.add(k.Name, b.Draw(k, int(b.Between(4, 60)), int(b.Between(0, 99))))
			continue
		}
		var wins int64
		for _, c := range b.cases {
			wins += c.Answer
		}
		name, row := b.nearTie(i)
		if tooManyWins := b.CanBeLost() && 2*int(wins) > len(b.cases); !tooManyWins || b.Want(row) == 0 {
			b.add(name, row)
		}
	}
}

// addEarlierGames puts other games before the row of every third case, where one
// input can hold several. A memo that is not cleared between games then shows.
func (b *builder) addEarlierGames() {
	for i := b.samples; i < len(b.cases) && b.MaxGames > 1; i += 3 {
		c := &b.cases[i]
		for range []int{1, 4, b.MaxGames - 1}[i/3%3] {
			c.Earlier = append(c.Earlier, b.Uniform(int(b.Between(1, 60))))
		}
	}
}
