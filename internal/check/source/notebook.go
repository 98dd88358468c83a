package source

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxNotebookSize is the largest notebook, in bytes. Most of one may be pictures.
const MaxNotebookSize = 32 << 20

// IsNotebook reports whether a file is named as a Jupyter notebook.
func IsNotebook(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".ipynb") }

type cell struct {
	Type    string `json:"cell_type"`
	Source  lines
	Outputs []output
}

type output struct {
	Type string `json:"output_type"`
}

// lines are a text, which a notebook has as one string or as a list of them.
type lines string

func (l *lines) UnmarshalJSON(data []byte) error {
	var list []string
	if json.Unmarshal(data, &list) != nil {
		return json.Unmarshal(data, (*string)(l))
	}
	*l = lines(strings.Join(list, ""))
	return nil
}

// DecodeNotebook returns the Python in a notebook's code cells, one after another.
func DecodeNotebook(file io.Reader) (string, error) {
	var notebook struct {
		Cells    []cell
		Metadata struct {
			Kernelspec struct{ Language string }
			Language   struct{ Name string } `json:"language_info"`
		}
	}
	limited := &io.LimitedReader{R: file, N: MaxNotebookSize + 1}
	err := json.NewDecoder(transform.NewReader(limited, unicode.BOMOverride(transform.Nop))).Decode(&notebook)
	language := cmp.Or(notebook.Metadata.Kernelspec.Language, notebook.Metadata.Language.Name, "python")
	switch {
	case limited.N == 0:
		return "", fmt.Errorf("it is too large for a notebook; the limit is %d MiB", MaxNotebookSize>>20)
	case err != nil || notebook.Cells == nil:
		return "", errors.New("it is not a notebook as Jupyter saves one")
	case !strings.HasPrefix(strings.ToLower(language), "python"):
		return "", fmt.Errorf("it is a notebook in %.40s, and only those in Python are read", language)
	}
	var code strings.Builder
	for _, c := range notebook.Cells {
		code.WriteString(c.python())
	}
	return Decode(strings.NewReader(code.String()))
}

// python returns a cell without IPython's own commands. It is empty for one in another language, and
// for a try that ended in an error and defines nothing: the notebook went on without that.
func (c cell) python() string {
	const (
		wholeCell  Pattern = `^\s*%%(\w+)`
		runsPython Pattern = `^(time|timeit|capture|prun|writefile|file|python3?|)$`
		command    Pattern = `(?m)^([ \t]*)(%%?[a-z]{2}|![^=]|[\w.]+\?\??$)`
		defines    Pattern = `(?m)^(def|class) `
	)
	text := strings.TrimRight(string(c.Source), "\r\n")
	failed := slices.Contains(c.Outputs, output{"error"})
	if c.Type != "code" || text == "" || !runsPython.In(wholeCell.Find(text)) || failed && !defines.In(text) {
		return ""
	}
	return command.Regexp().ReplaceAllString(text, "${1}pass  # $2") + "\n"
}
