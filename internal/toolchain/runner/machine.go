package runner

import (
	"cmp"
	"context"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/repair"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/c"
	"github.com/winner/winner/internal/toolchain/cpp"
	"github.com/winner/winner/internal/toolchain/golang"
	"github.com/winner/winner/internal/toolchain/java"
	"github.com/winner/winner/internal/toolchain/javascript"
	"github.com/winner/winner/internal/toolchain/python"
	"github.com/winner/winner/internal/toolchain/rust"
	"github.com/winner/winner/internal/toolchain/typescript"
)

// builders has one for each language.
var builders = map[*syntax.Language]toolchain.Builder{
	syntax.Python: python.Builder, syntax.Java: java.Builder, syntax.CPP: cpp.Builder, syntax.C: c.Builder,
	syntax.Go: golang.Builder, syntax.JavaScript: javascript.Builder, syntax.TypeScript: typescript.Builder,
	syntax.Rust: rust.Builder,
}

// A Machine builds and runs one file's solution with the toolchains of this computer.
type Machine struct {
	Tools *toolchain.Toolbox
	toolchain.Site
	Progress func(doing string) // may be nil
}

// inWorkspace calls build with a new workspace, which it removes if that fails.
func inWorkspace[T any](ctx context.Context, m Machine, r protocol.Request, build func(*toolchain.Workspace) (T, error)) (
	built T, w *toolchain.Workspace, err error,
) {
	if w, err = m.Tools.Open(ctx, builders[r.Language], r, m.Site); err == nil {
		built, err = build(w)
		if err = cmp.Or(context.Cause(ctx), err); err != nil {
			w.Close()
		}
	}
	return built, w, err
}

// Build implements [check.Machine].
func (m Machine) Build(ctx context.Context, r protocol.Request) (check.Built, error) {
	exe, _, err := inWorkspace(ctx, m, r, builders[r.Language].Build)
	if err != nil {
		return check.Built{}, err
	}
	on := func(terms protocol.Terms) check.Solution { return Solution{exe, terms} }
	return check.Built{On: on, Close: exe.Close, Warnings: exe.Warnings, Fallback: exe.Fallback}, nil
}

// BuildVariants implements [check.Machine].
func (m Machine) BuildVariants(ctx context.Context, r protocol.Request, texts []string, terms protocol.Terms) (
	repair.Batch, error,
) {
	built, w, err := inWorkspace(ctx, m, r, func(w *toolchain.Workspace) (*toolchain.Batch, error) {
		return builders[r.Language].BuildVariants(w, texts)
	})
	if err != nil {
		return nil, err
	}
	return batch{built, w, terms, m.Progress}, nil
}
