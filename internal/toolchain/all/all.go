// Package all lists the languages.
package all

import (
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

// Builders has one for each language.
var Builders = map[*syntax.Language]toolchain.Builder{
	syntax.Python: python.Builder, syntax.Java: java.Builder, syntax.CPP: cpp.Builder, syntax.C: c.Builder,
	syntax.Go: golang.Builder, syntax.JavaScript: javascript.Builder, syntax.TypeScript: typescript.Builder,
	syntax.Rust: rust.Builder,
}
