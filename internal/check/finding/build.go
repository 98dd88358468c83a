package finding

// This file has what stops a file from being run on the rows.

import (
	"cmp"
	"fmt"
	"strings"
)

// Trouble is an error of this machine's, such as a full disk.
type Trouble struct{ Err error }

func (f Trouble) Words() Words { return Words{Verbatim: f.Err.Error()} }

// Unreadable is a file whose text could not be had.
type Unreadable struct{ Err error }

func (f Unreadable) Words() Words { return prose("It cannot be read: %v.", f.Err) }

// Unsupported is a file in none of the languages.
type Unsupported struct {
	Extension string
	Known     []string // such as "Python (.py)"
}

func (f Unsupported) Words() Words {
	start := fmt.Sprintf("Files that end in %s are not supported", f.Extension)
	if f.Extension == "" {
		start = "A file without an extension is not supported"
	}
	return prose("%s. The extension tells the language, which may be %s.", start, list(f.Known, "or"))
}

// ToolMissing is a toolchain that was not found.
type ToolMissing struct {
	Language, Tool string
	Variable       string // of the environment, if that is what named the tool
}

func (f ToolMissing) Words() Words {
	if f.Variable != "" {
		return prose("%s is set to %q, which was not found. Correct it or unset it.", f.Variable, f.Tool)
	}
	return prose("Checking %s needs %s, which is not on PATH. Install it and try again.", f.Language, f.Tool)
}

// ToolBroken is a toolchain that fails on code of our own.
type ToolBroken struct{ Language, Tool, Said string }

func (f ToolBroken) Words() Words {
	return prose("%s does not work here, through no fault of this file. Install a working %s toolchain and try again.",
		f.Tool, f.Language).then(f.Said)
}

// Lacks is a library, or a version of the language, that the judge has and this
// machine does not.
type Lacks struct{ What, Remedy string }

func (f Lacks) Words() Words {
	return prose("It needs %s, which is not available here. %s", f.What, f.Remedy)
}

// Misspelt is an import that is one slip away from a library's name.
type Misspelt struct{ Name, Near string }

func (f Misspelt) Words() Words { return prose("There is no %s. Did you mean %s?", f.Name, f.Near) }

// MissingHelper is an import of something that is no known library, and is not beside the file.
type MissingHelper struct{ Name string } // "" for the package that the file is part of

func (f MissingHelper) Words() Words {
	return prose("It needs %s, which was not found and is no library of the judges'. "+
		"If that is your own code, put it beside this file.", cmp.Or(f.Name, "the package that it is part of"))
}

// CompilerSaid is a compiler's own first errors.
type CompilerSaid struct {
	Text string
	Line int // the first of the solution's that they cite, or 0
}

func (f CompilerSaid) Words() Words { return Words{Verbatim: f.Text} }

// CompilerStopped is a compiler that broke a limit.
type CompilerStopped struct{ Why error }

func (f CompilerStopped) Words() Words { return prose("The compiler was stopped: %v.", f.Why) }

// NoFunction is a file without the function.
type NoFunction struct{ Name, Starter string }

func (f NoFunction) Words() Words {
	return prose("It defines no function %s. If yours has another name, rename it, or check it with --function. "+
		"A solution starts from this:", f.Name).then(indented(f.Starter))
}

// Uncallable is a function that is private, or has other parameters than the judge's.
type Uncallable struct {
	Name    string
	Starter string
	File    string
	Line    int // 0 if it is not known
}

func (f Uncallable) Words() Words {
	return Words{Verbatim: fmt.Sprintf("%s: error: the function cannot be called as the judge calls it:\n%s",
		place(f.File, f.Line), indented(f.Starter))}
}

func place(file string, line int) string {
	if line == 0 {
		return file
	}
	return fmt.Sprintf("%s:%d", file, line)
}

// NeedsClass is a Java method that compiles once a class is put around it.
type NeedsClass struct{}

func (NeedsClass) Words() Words {
	return prose("The method needs its class: put it inside class Solution { ... }.")
}

// SeveralSolutions is a file that defines class Solution more than once.
type SeveralSolutions struct{}

func (SeveralSolutions) Words() Words {
	return prose("The file has several classes named Solution. Keep one, and rename the others or comment them out.")
}

// OnlyMarkedPart tells that the rest of a file was left out, as an editor plug-in would.
type OnlyMarkedPart struct{ StartLine, EndLine int }

func (f OnlyMarkedPart) Words() Words {
	return prose("Only the part between the marks on lines %d and %d is submitted, so only that was checked.",
		f.StartLine, f.EndLine)
}

// IsProgram is a whole program where a function was wanted.
type IsProgram struct {
	Solves     string   // the problem whose samples it was seen to pass, or ""
	Candidates []string // the problems that take a program
}

func (f IsProgram) Words() Words {
	const start = "This is a whole program that reads standard input."
	if f.Solves != "" {
		return prose("%s Check it with --problem %s.", start, f.Solves)
	}
	return prose("%s It passes no problem's first rows, so say which it is for: --problem %s.",
		start, list(f.Candidates, "or"))
}

// SolvesAnother is a program that fails at once, but passes another problem's first rows.
type SolvesAnother struct{ Problem, Title string }

func (f SolvesAnother) Words() Words {
	return prose("It is right on the first rows of %s. If that is the problem, check it with --problem %s.",
		f.Title, f.Problem)
}

// OtherFunction is the function of another problem than the one that was named.
type OtherFunction struct {
	Name, Title string
	Given       string // the value of --problem
}

func (f OtherFunction) Words() Words {
	return prose("This is the function %s, for %s. Check it without --problem %s, or add --function %[1]s.",
		f.Name, f.Title, f.Given)
}

// RowNotAllowed is a row of the user's that the problem rules out.
type RowNotAllowed struct {
	Nums  []int64
	Title string
	Why   error
}

func (f RowNotAllowed) Words() Words {
	return prose("%s is outside the limits of %s: %v.", Row(f.Nums), f.Title, f.Why)
}

// Unopened is a submission whose files could not all be had.
type Unopened struct{ Err error }

func (f Unopened) Words() Words { return prose("The submission could not be opened: %v.", f.Err) }

// NoSolution is a submission in which no file is a solution.
type NoSolution struct{ Files []string }

func (f NoSolution) Words() Words {
	if len(f.Files) == 0 {
		return prose("The submission is empty, or has only hidden files and editors' litter.")
	}
	return prose("No solution in a supported language was found. The submission has %s.", someOf(f.Files))
}

// SeveralFiles is a submission in which more than one file could be the solution.
type SeveralFiles struct{ Files []string }

func (f SeveralFiles) Words() Words {
	return prose("Several files could be the solution: %s.", someOf(f.Files))
}

func someOf(names []string) string {
	const most = 6
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
	}
	return list(names, "and")
}
