package disk

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/repair"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/testkit"
)

// A faultyMachine counts its builds, and spoils one: it fails, or is interrupted.
type faultyMachine struct {
	check.Machine
	spoil func() error
	at    int32
	now   atomic.Int32
}

func (m *faultyMachine) next() error {
	if m.now.Add(1) == m.at {
		return m.spoil()
	}
	return nil
}

func (m *faultyMachine) Build(ctx context.Context, r protocol.Request) (check.Built, error) {
	if err := m.next(); err != nil {
		return check.Built{}, err
	}
	return m.Machine.Build(ctx, r)
}

func (m *faultyMachine) BuildVariants(ctx context.Context, r protocol.Request, texts []string, terms protocol.Terms) (
	repair.Batch, error,
) {
	if err := m.next(); err != nil {
		return nil, err
	}
	return m.Machine.BuildVariants(ctx, r, texts[:min(len(texts), 20)], terms)
}

// checkAndRepair runs all the stages on a solution with > for >=. It wants no false verdict, and no litter.
func checkAndRepair(ctx context.Context, t *testing.T, c check.Checker, f fixture, stage any) {
	t.Helper()
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	c.IsTracing = true
	r := c.Check(ctx, f.name, f.files[f.name])
	c.Repair(ctx, &r)
	if litter, _ := os.ReadDir(temp); len(litter) > 0 || r.Verdict != finding.Wrong && r.Verdict != finding.Unavailable {
		t.Errorf("at %v: %s, and left %v", stage, r.Verdict, litter)
	}
}

func TestEveryBuildMayFailOrBeInterrupted(t *testing.T) {
	testkit.Slow(t)
	for _, language := range syntax.All {
		t.Run(language.Folder, func(t *testing.T) {
			f := conformance(t, strings.Replace(language.Folder, "go", "golang", 1), "tie"+language.Extensions[0])
			testkit.Toolchain(t, f.name)
			c := quick().at(filepath.Join(t.TempDir(), f.name), nil)
			real := c.Machine
			// What follows a spoilt build is the same in every language, so the others only build.
			ended, end := context.WithCancel(t.Context())
			end()
			r := protocol.Request{Language: language, Text: f.files[f.name], Problems: problem.All[:1], AsFunction: true}
			if _, err := real.BuildVariants(ended, r, []string{r.Text}, protocol.Terms{}); err == nil {
				t.Error("an interrupted batch is built")
			}
			for at := int32(1); language == syntax.Go; at++ {
				var m *faultyMachine
				for _, interrupts := range []bool{false, true} {
					ctx, cancel := context.WithCancel(t.Context())
					m = &faultyMachine{Machine: real, at: at, spoil: func() error { return errors.New("the disk is full") }}
					if c.Machine = m; interrupts {
						m.spoil = func() error { cancel(); return nil }
					}
					checkAndRepair(ctx, t, c, f, at)
					cancel()
				}
				if m.now.Load() < at {
					break
				}
			}
		})
	}
}

func TestEveryStageMayBeInterrupted(t *testing.T) {
	testkit.Slow(t)
	f := conformance(t, "golang", "tie.go")
	c, path := quick(), filepath.Join(t.TempDir(), f.name)
	for _, stage := range []string{"checking", "confirming", "looking", "tracing", "building", "trying", "a likely repair: checking"} {
		ctx, cancel := context.WithCancel(t.Context())
		c.Progress = func(doing string) {
			if strings.HasPrefix(doing, stage) {
				cancel()
			}
		}
		if checkAndRepair(ctx, t, c.at(path, nil), f, stage); ctx.Err() == nil {
			t.Errorf("there is no stage %q", stage)
		}
		cancel()
	}
}
