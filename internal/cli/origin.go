package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/winner/winner/internal/solve/input"
)

// rowHelp ends the help of each command that takes a ROW.
const rowHelp = `
ROW is numbers (1 -5 2, or 1,5,2, or "[1, 5, 2]") or the name of a file of text,
CSV or JSON. Write ./5 for a file called 5, and - for standard input.`

func addFormat(cmd *cobra.Command, format *input.Format) {
	addChoice(cmd, (*string)(format), "format",
		"read the text as one row, a count and its row, a game a line, or a count of games each with its count",
		string(input.Row), string(input.Counted), string(input.Lines), string(input.Games))
}

// An origin is somewhere that rows are read from.
type origin struct {
	name string // a path, "-", or "" for the arguments themselves
	text string // the arguments
}

var (
	// rowLike text is never taken for a file's name if it reads as a row.
	rowLike = regexp.MustCompile(`^\s*([-+−"]?\.?\d[^/\\]*$|[\[{])|=\s*[\[{]`)
	// namedRow text is a row, sound or faulty, unless there is such a file.
	namedRow = regexp.MustCompile(`^[^/\\]*([\[({]\s*-?\d+[, ]|[:=]\s*[-\d\[({])`)
)

// origins decides whether args are a row or the names of files.
func origins(args []string) []origin {
	if len(args) == 0 {
		return []origin{{name: "-"}}
	}
	// Several rows, each in quotes, are as lines of a file.
	notALine := func(arg string) bool { return len(strings.Fields(arg)) < 2 || !isRow(arg) || isFile(arg) }
	if !slices.ContainsFunc(args, notALine) {
		return []origin{{text: strings.Join(args, "\n")}}
	}
	// A faulty row should get the row's message, not "no such file".
	text := strings.Join(args, " ")
	sound, plain := isRow(text), rowLike.MatchString(text)
	mayBeRow := sound || plain || namedRow.MatchString(text)
	if sound && plain || mayBeRow && !slices.ContainsFunc(args, isFile) || slices.Contains(args, "") {
		return []origin{{text: text}}
	}
	var files []origin
	for _, arg := range args {
		files = append(files, origin{name: arg})
	}
	return files
}

// isFile reports whether arg names a file, and is not plainly a row.
func isFile(arg string) bool {
	_, err := os.Stat(arg)
	return err == nil && !(rowLike.MatchString(arg) && isRow(arg))
}

func isRow(text string) bool {
	_, err := input.Rows(text, input.Options{Format: input.Row})
	return err == nil
}

func (s origin) label() string {
	switch s.name {
	case "":
		return "arguments"
	case "-":
		return "standard input"
	}
	return s.name
}

// read opens s, gives it to use with its size (0 if unknown), and puts its name
// on any error.
func (s origin) read(cmd *cobra.Command, use func(text io.Reader, size int64) error) error {
	var (
		text io.Reader
		size int64
	)
	switch s.name {
	case "":
		text = strings.NewReader(s.text)
	case "-":
		if text = cmd.InOrStdin(); isTerminal(text) {
			cmd.PrintErrln("Type a row, then Enter and Ctrl-D (Ctrl-Z and Enter on Windows).")
		}
	default:
		file, err := os.Open(s.name)
		if err != nil {
			return s.blame(err)
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil {
			size = info.Size()
		}
		text = file
	}
	return s.blame(use(text, size))
}

// noteSkipped returns the function for [input.Options.Skipped], which writes to
// standard error.
func (s origin) noteSkipped(cmd *cobra.Command) func(note string) {
	return func(note string) { cmd.PrintErrf("winner: %s: %s\n", printable(s.label()), note) }
}

var fileLike = regexp.MustCompile(`^\S+\.[A-Za-z]+$`)

func (s origin) blame(err error) error {
	if err == nil {
		return nil
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	fault, inText := errors.AsType[*input.Error](err)
	switch {
	case inText && s.name != "":
		return fmt.Errorf("%s:%d: %w", printable(s.label()), fault.Line, fault.Err)
	case inText && fileLike.MatchString(s.text):
		return fmt.Errorf("%s: %w, and no file has that name", s.label(), fault.Err)
	case inText:
		err = fault.Err
	}
	return fmt.Errorf("%s: %w", printable(s.label()), err)
}
