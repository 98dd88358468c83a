package check

import (
	"context"
	"path"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/syntax"
)

// checkEither is [Checker.checkText], but for a name that ends in a capital C. To a compiler that is
// C++, and to many a student on Windows it is C. It is the one in which it gets further.
func (c Checker) checkEither(ctx context.Context, request protocol.Request) Report {
	asC := c.checkText(ctx, request)
	if path.Ext(request.Name) != ".C" || asC.Verdict != finding.CompileError {
		return asC
	}
	request.Language = syntax.CPP
	asCPP := c.checkText(ctx, request)
	if asCPP.Verdict == finding.CompileError && !request.Tokens().Has("::", "class", "namespace", "vector") {
		return asC
	}
	return asCPP
}
