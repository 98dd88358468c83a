package golang

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
)

// declarations splits a text without a package clause at the top level.
func declarations(text string) []toolchain.Declaration {
	all, _ := parse(text)
	return all
}

func parse(text string) (all []toolchain.Declaration, imports []*ast.ImportSpec) {
	const clause = "package main;"
	parsed, err := parser.ParseFile(token.NewFileSet(), "", clause+text, parser.SkipObjectResolution)
	if err != nil {
		return nil, nil
	}
	tokens := syntax.Go.Scan(text)
	for _, declaration := range parsed.Decls {
		n := 0
		for end := int(declaration.End()-parsed.FileStart) - len(clause); n < len(tokens) && tokens[n].Start < end; {
			n++
		}
		d := toolchain.Declaration{Tokens: tokens[:n]}
		switch declaration := declaration.(type) {
		case *ast.FuncDecl:
			d.Names = []string{declaration.Name.Name}
			if declaration.Recv != nil { // a method adds to its type, the last word of its receiver
				d.Names = []string{d.Tokens.At(d.Tokens.Partner(1) - 1).Text}
			}
		case *ast.GenDecl:
			for _, spec := range declaration.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok {
					d.Names = append(d.Names, spec.Name.Name)
				}
				if spec, ok := spec.(*ast.ValueSpec); ok {
					for _, name := range spec.Names {
						d.Names = append(d.Names, name.Name)
					}
					array, _ := spec.Type.(*ast.ArrayType)
					d.IsArray = d.IsArray || array != nil && array.Len != nil
				}
			}
		}
		if tokens = tokens[n:]; n > 0 {
			all = append(all, d)
		}
	}
	return all, parsed.Imports
}

// declarationBeside returns a file with the declaration of name from a file beside the
// solution, or "". The rest of that file is left out: it is often another exercise. A test,
// a program or another solution is no helper.
func declarationBeside(w *toolchain.Workspace, name string) string {
	entries, _ := os.ReadDir(w.Folder()) // without them, the name stays undefined
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".go") || strings.HasSuffix(entry.Name(), "_test.go") {
			continue
		}
		text, _ := w.Beside(entry.Name())
		if !strings.Contains(text, name) || syntax.Go.Scan(text).Defines(append(w.Functions(), "main")...) >= 0 {
			continue
		}
		text = body(text, "_")
		all, imports := parse(text)
		head, code := "package main\n", ""
		all = slices.DeleteFunc(all, func(d toolchain.Declaration) bool { return !slices.Contains(d.Names, name) })
		for _, d := range all {
			first, last := d.Tokens[0], d.Tokens[len(d.Tokens)-1]
			code += fmt.Sprintf("//line %s:%d:1\n%s\n", entry.Name(), first.Line, text[first.Start:last.End()])
		}
		for _, spec := range imports {
			if pkg, _ := strconv.Unquote(spec.Path.Value); strings.Contains(code, path.Base(pkg)+".") {
				head += "import " + spec.Path.Value + "\n"
			}
		}
		if code != "" {
			w.Uses(entry.Name())
			return head + code
		}
	}
	return ""
}
