package checking

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/syntax"
)

// A batch is the variants of one solution, as a [repair.Batch].
type batch struct {
	solution
	texts []string
}

// slowdown is how much more time a variant gets than in the command.
const slowdown = 2

func (batch) Close() {}

func (b batch) Built() (all []int) {
	for i := range b.texts {
		all = append(all, i)
	}
	return all
}

func (b batch) Runner(variant int, patience time.Duration) judge.Runner {
	s := b.solution
	s.text, s.terms.MaxPrints = prepared(b.request, b.texts[variant]), 0
	s.terms.Limits.CPU = min(s.terms.Limits.CPU, 300*time.Millisecond+slowdown*patience)
	return s
}

func (b batch) Sift(ctx context.Context, variants []int, rows [][]int64, patience time.Duration) (passing []int) {
	p := b.terms.Problem
	if slices.ContainsFunc(rows, func(row []int64) bool { return len(row) > shallow }) { // a host has a small stack
		fails := func(i int) bool { return !judge.Passes(ctx, p, b.Runner(i, patience), rows) }
		return slices.DeleteFunc(slices.Clone(variants), fails)
	}
	// A host cannot tell a wrong answer, and so runs every row that it is given. Most variants fail on the first few.
	b.terms.MaxPrints = 0
	for _, count := range slices.Compact([]int{min(4, len(rows)), min(16, len(rows)), len(rows)}) {
		passing = nil
		b.Replies(ctx, variants, rows[:count], patience, func(i int, replies []judge.Reply) {
			if judge.AreRight(p, replies, rows[:count]) {
				passing = append(passing, i)
			}
		})
		variants = passing
	}
	return passing
}

func (b batch) Replies(
	ctx context.Context, variants []int, rows [][]int64, patience time.Duration, each func(int, []judge.Reply),
) {
	const (
		mostAtOnce = 100       // variants, which are sent again if one of them ends the job
		mostPrints = 128 << 10 // a copy that reports more of a short row never ends
	)
	j := b.job(tryAll, protocol.Rows(rows))
	j.Keep, j.Patience = min(j.Keep, mostPrints), slowdown*patience.Milliseconds()
	j.Time = 500 + 3*j.Patience
	for done := 0; done < len(variants); {
		share := variants[done:min(done+mostAtOnce, len(variants))]
		j.Texts = nil
		for _, i := range share {
			j.Texts = append(j.Texts, prepared(b.request, withTicks(b.language, b.texts[i])))
		}
		var r run
		var replies []judge.Reply
		isReady := false
		r.OnMark = func(prints, said string) error {
			switch {
			case said != protocol.NextVariant && len(replies) < len(rows):
				replies = append(replies, protocol.ReadReply(b.terms.Problem, said))
				replies[len(replies)-1].Prints = prints
			case said == protocol.NextVariant && isReady:
				each(share[0], replies)
				share, replies, done = share[1:], nil, done+1
				b.doing = fmt.Sprintf("trying small changes, %d of %d", done, len(variants))
			}
			if isReady = true; len(share) == 0 {
				return errEnough
			}
			return nil
		}
		if err := b.do(ctx, j, &r); err == nil && isReady {
			done++ // that one has ended the job
		} else if err != errEnough {
			return
		}
	}
}

// withTicks has each loop of a JavaScript text call winnerTick, which throws once the variant is out of time.
// Nothing else can interrupt it but ending its worker, which is slow.
func withTicks(language *syntax.Language, text string) string {
	if language != syntax.JavaScript {
		return text
	}
	tokens := language.Scan(text)
	var conditions []int // the token that starts each
	for i, t := range tokens {
		switch {
		case !tokens.At(i+1).Is("(") || tokens.At(i-1).Is("."):
		case t.Is("while"):
			conditions = append(conditions, i+2)
		case t.Is("for"):
			for k, end := i+2, tokens.Partner(i+1); k < end; k = max(k, tokens.Partner(k)) + 1 {
				if tokens[k].Is(";") {
					conditions = append(conditions, k+1)
					break
				}
			}
		}
	}
	slices.Sort(conditions)
	for _, i := range slices.Backward(conditions) {
		tick := "winnerTick(), "
		if tokens.At(i).Is(";") {
			tick = "winnerTick()" // which is true
		}
		at := tokens[i-1].End()
		text = text[:at] + tick + text[at:]
	}
	return text
}
