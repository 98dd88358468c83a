package runner

import (
	"errors"
	"strings"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/toolchain/process"
)

// Prints may take a hundred times as long as the rest of a solution. So a run that prints too much
// is stopped, and begun again with its printing switched off. The first prints are kept.

// mostPrints is how many bytes a process may print before that.
const mostPrints = 1 << 20

var errChatty = errors.New("it prints too much")

// prints takes a solution's own prints, and a driver's marks.
type prints struct {
	protocol.Transcript
	isQuiet bool
}

func (s Solution) newPrints(onMark func(prints, said string) error) *prints {
	return &prints{protocol.Transcript{OnMark: onMark, Keep: s.MaxPrints}, s.Quiet}
}

func (p *prints) Write(text []byte) (int, error) {
	n, err := p.Transcript.Write(text)
	switch {
	case err == nil && !p.isQuiet && p.Printed() > mostPrints:
		err = errChatty
	case p.OnMark != nil && len(text) < 1024:
		// Waking up for each mark costs more than most calls do, so let some gather in the pipe.
		time.Sleep(2 * time.Millisecond)
	}
	return n, err
}

// quieted is what a reply gets for having needed a quiet run.
func (s Solution) quieted(r *judge.Reply, firstPrints string) {
	r.Prints, r.Warning = s.excerpt(firstPrints), finding.PrintsDropped{}
}

// answers takes a program's standard output, which is for the judge.
type answers struct {
	strings.Builder
	most int
}

func (a *answers) Write(text []byte) (int, error) {
	if a.Len()+len(text) > a.most {
		return 0, process.ErrOutput
	}
	return a.Builder.Write(text)
}
