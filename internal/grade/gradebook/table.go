package gradebook

// This file reads a table so that some cells can be replaced, and every other byte kept.

import (
	"bytes"
	"encoding/csv"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// A table is a file of separated values.
type table struct {
	text      string
	encoding  encoding.Encoding // that gives back the file's bytes
	separator rune
	rows      [][]cell // but for empty ones; the first is the header
}

type cell struct {
	text       string // without blanks around it
	start, end int    // in the table's text, with any quotes
	line       int
}

// decode returns a table without rows. Blackboard writes UTF-16. Any other file stays as the bytes that it is.
func decode(data []byte) (t table, err error) {
	switch t.encoding = encoding.Nop; {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		t.encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		t.encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	t.text, err = t.encoding.NewDecoder().String(string(data))
	return t, err
}

// split returns t with its rows, at whichever separator gives the header the most cells.
func (t table) split() (best table, err error) {
	for _, t.separator = range ",;\t" {
		rows, rowsErr := t.readRows()
		if best.rows == nil || rows != nil && len(rows[0]) > len(best.rows[0]) {
			best, err = t, rowsErr
			best.rows = rows
		}
	}
	return best, err
}

// readRows returns the rows up to any error.
func (t table) readRows() (rows [][]cell, err error) {
	body := strings.TrimPrefix(t.text, "\ufeff")
	if !strings.Contains(body, "\n") { // as Excel saves a "CSV (Macintosh)"
		body = strings.ReplaceAll(body, "\r", "\n")
	}
	lineStarts := []int{len(t.text) - len(body)}
	for line := range strings.Lines(body) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	reader := csv.NewReader(strings.NewReader(body))
	reader.Comma, reader.FieldsPerRecord = t.separator, -1
	for {
		fields, err := reader.Read()
		if err == io.EOF {
			return rows, nil
		} else if err != nil {
			return rows, err
		}
		row, end := make([]cell, len(fields)), len(strings.TrimRight(t.text[:lineStarts[0]+int(reader.InputOffset())], "\r\n"))
		for i := len(row) - 1; i >= 0; i-- {
			line, column := reader.FieldPos(i)
			row[i] = cell{strings.TrimSpace(fields[i]), lineStarts[line-1] + column - 1, end, line}
			end = row[i].start - 1
		}
		if strings.TrimSpace(strings.Join(fields, "")) != "" {
			rows = append(rows, row)
		}
	}
}

// with returns the file with these cells, which are in order, set to their texts. Those have no quotes.
func (t table) with(cells []cell) ([]byte, error) {
	var text bytes.Buffer
	done := 0
	for _, c := range cells {
		if strings.HasPrefix(t.text[c.start:c.end], `"`) || strings.ContainsRune(c.text, t.separator) {
			c.text = `"` + c.text + `"`
		}
		text.WriteString(t.text[done:c.start] + c.text)
		done = c.end
	}
	text.WriteString(t.text[done:])
	return t.encoding.NewEncoder().Bytes(text.Bytes())
}
