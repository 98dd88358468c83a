// Package source has a solution's text, and cuts it into tokens.
package source

import (
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the largest source file, in bytes.
const MaxSize = 1 << 20

// Decode returns the text of a source file, with plain line ends.
func Decode(file io.Reader) (string, error) {
	decoded := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, MaxSize+1))
	if len(text) > MaxSize {
		return "", errors.New("it is too large for a solution; the limit is 1 MiB")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), err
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
