// Package source reads a solution's file, and cuts it into tokens.
package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the largest source file, in bytes.
const MaxSize = 1 << 20

// Read returns the text of a source file, with plain line ends. The error does not
// repeat the path.
func Read(path string) (string, error) {
	text, err := read(path)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), err
}

func read(path string) ([]byte, error) {
	// Opening a named pipe would wait for a writer, and reading a device may never end.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is a pipe, a device or a folder, and not a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, MaxSize+1))
	if len(text) > MaxSize {
		return nil, errors.New("it is too large for a solution; the limit is 1 MiB")
	}
	return text, err
}

// The comments with which editor plug-ins mark the part that they submit.
var (
	startMarks = []string{"@lc code=start", "@lc code=begin", "leetcode submit region begin"}
	endMarks   = []string{"@lc code=end", "leetcode submit region end"}
)

// Submitted returns the part of text that an editor plug-in would submit, and the
// lines of its two marks. Empty lines stand in for what came before, so that line
// numbers stay the file's own. Without marks it returns text and two zeros.
func Submitted(text string) (part string, startLine, endLine int) {
	lines := strings.SplitAfter(text, "\n")
	for i, line := range lines {
		switch {
		case startLine == 0 && isMark(line, startMarks):
			startLine = i + 1
		case startLine > 0 && isMark(line, endMarks):
			return strings.Repeat("\n", startLine) + strings.Join(lines[startLine:i], ""), startLine, i + 1
		}
	}
	return text, 0, 0
}

func isMark(line string, marks []string) bool {
	line = strings.TrimSpace(line)
	comment := strings.TrimLeft(line, "/# \t")
	for _, mark := range marks {
		if comment != line && strings.HasPrefix(comment, mark) {
			return true
		}
	}
	return false
}

// Blank returns text with spaces in place of the bytes from start to end, keeping
// every offset and line number.
func Blank(text string, start, end int) string {
	blanked := []byte(text)
	for i := start; i < end; i++ {
		if blanked[i] != '\n' {
			blanked[i] = ' '
		}
	}
	return string(blanked)
}
