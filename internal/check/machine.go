package check

import (
	"context"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/repair"
)

// A Machine builds and runs solutions. It is all that a check has of the outside world. Its
// errors are [finding.Refusal]s where they decide a verdict.
type Machine interface {
	Build(ctx context.Context, r protocol.Request) (Built, error)

	// BuildVariants builds changed copies of the request's text.
	BuildVariants(ctx context.Context, r protocol.Request, texts []string, terms protocol.Terms) (repair.Batch, error)
}

// Built is a solution that has compiled.
type Built struct {
	On       func(protocol.Terms) Solution // returns it, ready to run on those terms
	Close    func()
	Warnings []finding.Finding
	Fallback *protocol.Fallback // nil if there is no faster way to run it
}

// A Solution is one that can be run.
type Solution interface {
	Runner() judge.Runner

	// Load runs a function's driver on no rows, to learn which function the solution has.
	Load(ctx context.Context) (protocol.Loaded, error)

	// ReadsInput reports whether a program is seen to read its input.
	ReadsInput(ctx context.Context) bool
}
