// Package rust builds solutions in Rust.
//
// A solution becomes a module of the driver, and ends with `use super::*`. That gives it
// the judge's struct Solution unless it declares its own.
package rust

import (
	"cmp"
	_ "embed"
	"fmt"
	"path/filepath"

	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/native"
)

// Builder builds it.
var Builder = toolchain.Builder{Build: build, BuildVariants: buildVariants}

//go:embed driver.rs
var driver string

const file = protocol.Stem + ".rs"

var lacks = []protocol.Feature{
	{What: "Rust 1.79", Sign: `error\[E0658\]`, Probe: "fn main() { const { 1 }; }", Remedy: "Put a newer rustc on PATH."},
	{
		What: "$1", Probe: "use $1::a; fn main() {}",
		Sign: "(?:unresolved imports?|crate for|crate or module|crate) " +
			"`(proconio|itertools|ac_library|superslice|num|rand|regex)(?:`|::)",
		Remedy: "Only the standard library and files beside it can be used here, so remove what needs it.",
	},
}

// start returns the compiler itself, and not rustup's stand-in for it.
func start(w *toolchain.Workspace) (rustc string, err error) {
	root, err := toolchain.FirstWorking(w, []string{"rustc"}, func(scratch *toolchain.Workspace, path string) (string, error) {
		// It links with the system's C compiler. If that is missing, the error cites no solution, and so blames none.
		return scratch.Query(`(.+)\s*\z`, path, "--print", "sysroot")
	})
	w.Installed, w.Lacks = []string{root}, lacks
	return filepath.Join(root, "bin", "rustc"), err
}

// compile builds text as a module of root or, if there is no root, as the whole program. It brings in
// each module that is missing and lies beside the solution. Arithmetic wraps, as on the judges.
func compile(w *toolchain.Workspace, rustc, text, root string, flags ...string) (*toolchain.Executable, string, error) {
	main := "winner_main.rs"
	files := map[string]string{file: text, main: root, "winner_driver.rs": driver}
	if root == "" {
		main = file
	}
	args := append([]string{rustc, "--edition=2021", "--color=never", "--cap-lints=allow", "--crate-name=winner",
		"-Coverflow-checks=off", "-Cdebug-assertions=off", "-o", "winner.exe", main}, flags...)
	exe := &toolchain.Executable{Workspace: w, Args: []string{filepath.Join(w.Dir, "winner.exe")}}
	for {
		if err := w.Write(files); err != nil {
			return nil, "", err
		}
		out, err := w.Compile(args)
		if err == nil {
			return exe, out, nil
		}
		name := source.Pattern("file not found for module `(\\w+)`").Find(out) + ".rs"
		helper, ok := w.TakeHelper(name)
		if !ok {
			return exe, out, err
		}
		files = map[string]string{name: helper}
	}
}

const supplied = "\nuse super::*;\n"

// callOf returns what follows a solution to make it callable from outside its module.
func callOf(w *toolchain.Workspace) (call, function string) {
	if !w.AsFunction {
		return supplied + "pub fn winner_call() { main(); }", ""
	}
	tokens := w.Tokens()
	function, i := w.DefinedFunction(tokens)
	path := ""
	scopes, _ := tokens.Scopes(max(i, 0), "mod", "impl")
	for _, scope := range scopes {
		path += scope.Name + "::"
	}
	const format = `pub fn winner_call(nums: Vec<i32>) -> String { format!("{:?}", %s%s(nums)) }`
	return supplied + fmt.Sprintf(format, path, function), function
}

// driverFor returns the root of a program with these modules, by their variants' numbers.
func driverFor(w *toolchain.Workspace, function string, modules map[int]string) string {
	text, arms := "", ""
	for _, name := range []string{"eprint", "eprintln", "print", "println"} {
		if w.AsFunction || name[0] == 'e' { // a quiet one still works out its arguments
			text += fmt.Sprintf(`macro_rules! %s { () => { %[1]s!("") }; ($($t:tt)*) => { if crate::winner_driver::may_print() {
				std::%[1]s!($($t)*) } else { let _ = format_args!($($t)*); } } }`, name)
		}
	}
	for i, module := range modules {
		text += fmt.Sprintf("#[path = \"%s.rs\"] mod %[1]s;\n", module)
		arms += fmt.Sprintf("%d => %s::winner_call,\n", i, module)
	}
	run := fmt.Sprintf("answer_rows(%q, call)", function)
	if !w.AsFunction {
		run = "call()"
	}
	const main = `mod winner_driver; pub struct Solution;
		fn main() { use winner_driver::*; let call = match variant() { %s _ => unreachable!() }; %s }`
	return text + fmt.Sprintf(main, arms, run)
}

func build(w *toolchain.Workspace) (*toolchain.Executable, error) {
	rustc, err := start(w)
	if err != nil {
		return nil, err
	}
	optimised := "-Copt-level=2"
	if w.IsCopy {
		optimised = "-Copt-level=0"
	}
	if !w.AsFunction {
		flags, host := []string{optimised}, native.HostObject(w)
		if host != "" {
			flags = append(flags, "-Clink-arg="+host)
		}
		exe, _, err := compile(w, rustc, w.Text, "", flags...)
		if err == nil && host != "" {
			exe.HostItself()
		}
		return exe, err
	}
	call, function := callOf(w)
	var exe *toolchain.Executable
	if err = w.NoFunction(); function != "" {
		exe, _, err = compile(w, rustc, w.Text+call, driverFor(w, function, map[int]string{0: protocol.Stem}), optimised)
	}
	if !toolchain.IsCompileError(err) {
		return exe, err
	}
	// Errors are shown for the file by itself, so that none spills over into our call.
	root := fmt.Sprintf("#[path = %q] mod solution; pub struct Solution; fn main() {}", file)
	if _, _, alone := compile(w, rustc, w.Text+supplied, root, "--emit=metadata"); alone != nil || function == "" {
		return nil, cmp.Or(alone, err)
	}
	return nil, w.Uncallable(function)
}

func buildVariants(w *toolchain.Workspace, texts []string) (*toolchain.Batch, error) {
	rustc, err := start(w)
	call, function := callOf(w)
	files, tokens := map[string]string{}, w.Tokens()
	declaresSolution := false
	for i := range tokens {
		declaresSolution = declaresSolution || tokens.Follow(i, "struct", "Solution")
	}
	for i, text := range texts {
		// Each needs a Solution of its own to add its function to.
		text = source.Pattern(`use (super|crate)::Solution;`).Regexp().ReplaceAllString(text, "")
		if !declaresSolution {
			text += "\npub struct Solution;"
		}
		files[toolchain.VariantName(i)+".rs"] = text + call
	}
	if err := cmp.Or(err, w.Write(files)); err != nil {
		return nil, err
	}
	batch := &toolchain.Batch{Variants: make([]*toolchain.Executable, len(texts))}
	return batch, batch.Compile(batch.Numbers(), func(numbers []int) (*toolchain.Executable, string, error) {
		modules := map[int]string{}
		for _, i := range numbers {
			modules[i] = toolchain.VariantName(i)
		}
		return compile(w, rustc, "", driverFor(w, function, modules), "--error-format=short")
	})
}
