package input

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

var refused = []struct {
	text   string
	format Format
	games  int // finished before the fault
	want   string
}{
	{"", Auto, 0, "line 1: no numbers"},
	{"title\n\n", Lines, 0, "no numbers"},
	{"3\n1\n5\n2\n", Auto, 0, "line 1: 3 may be a count"},
	{"1 5 2\n1 5 233 7\n", Auto, 0, "line 2: these lines may be one game or one game each; use --format"},
	{"1 5 2\n\n7", Auto, 0, "line 3: these lines"},
	{"5\n1 5 233 7\n", Auto, 0, "line 1: the count is 5, but the row after it has length 4"},
	{"2\n1\n", Counted, 0, "the count is 2, but the row after it has length 1"},
	{"[1]", Counted, 0, "--format counted"},
	{"1\r\n5\r\n2E3x\r\n7\r\n", Auto, 0, `line 3: "2E3x" is not a number`},
	{"1 2\n3 x\n", Lines, 1, `line 2: "x" is not a number`},
	{"1 5.5 2", Auto, 0, `"5.5" is a fraction`},
	{"1e-1", Auto, 0, "fraction"},
	{"1e-99999999", Auto, 0, "fraction"},
	{"1e99999999", Auto, 0, "outside int64"},
	{"1e99999999x", Auto, 0, "not a number"},
	{"1 9223372036854775808", Auto, 0, `"9223372036854775808" is outside int64`},
	{"-9223372036854775808", Auto, 0, "absolute values"},
	{"1\n9223372036854775807\n0\n0\n", Auto, 0, "line 2: the row's absolute values"},
	{"1." + strings.Repeat("0", 99), Auto, 0, "the limit is 100 characters"},
	{strings.Repeat("9", 3*bufferSize), Auto, 0, "the limit is 100 characters"},
	{"1,000,000", Auto, 0, "thousands"},
	{"1 000", Auto, 0, "thousands"},
	{"1\u202f500", Auto, 0, "thousands"},
	{"1.000\n750", Auto, 0, "thousands"},
	{"1.234.567", Auto, 0, "thousands"},
	{"\"1,500\"\n750", Auto, 0, "thousands"},
	{"1,500, 2,300, 12,750", Auto, 0, "thousands"},
	{"[7]\n[750, 1,500.00]", Auto, 1, "line 2: a comma before three digits"},
	{"750\n1,200\n300\n", Auto, 0, "line 2: a comma before three digits"},
	{"price\n5\n750\n1,200\n300\n400\n", Auto, 0, "line 4: a comma before three digits"},
	{"1,200\n2,300,500\n", Row, 0, "thousands"},
	{"1,500 2,300", Auto, 0, "both commas and blanks"},
	{"[1,5;2,5]", Auto, 0, "decimal comma"},
	{"1,,5", Auto, 0, "empty field"},
	{",1", Auto, 0, "empty field"},
	{"[1,\n,5]", Auto, 0, "line 2: an empty field"},
	{"1\n#N/A\n5\n2\n", Auto, 0, `line 2: "#N/A" is a missing value`},
	{"value\nNaN # oops\n1\n5\n", Auto, 0, `line 2: "NaN" is a missing value`},
	{"value\n#SPILL!\n1\n5\n", Auto, 0, `line 2: "#SPILL!" is a missing value`},
	{"#¡VALOR!\n1\n5\n", Auto, 0, "missing value"},
	{"#DIV/0!\n1\n5\n", Auto, 0, "missing value"},
	{"-\n1\n5\n", Auto, 0, "missing value"},
	{"\"\"\n1\n5\n", Auto, 0, "missing value"},
	{"[1,null]", Auto, 0, "missing value"},
	{`"1""2"`, Auto, 0, "nothing between"},
	{`1 "2`, Auto, 0, "never closed"},
	{"\n[1,5,\n233", Auto, 0, `line 2: the "[" is never closed`},
	{`{"nums": [1]`, Auto, 0, "never closed"},
	{"[1,5}", Auto, 0, `needs "]"`},
	{"[1,[2]]", Auto, 0, "either numbers or lists"},
	{"[[1],2]", Auto, 1, "either numbers or lists"},
	{"a = [0] * 5", Auto, 0, `found "*" after a list`},
	{"[1] + [2]", Auto, 0, "after a list"},
	{"[1]\n2", Auto, 1, "where a list in brackets should be"},
	{"1 2 = [3]", Auto, 0, `"=" is not a number`},
	{"4\n[1,2]", Auto, 0, `found "["`},
	{`{"id": [1]}`, Auto, 0, `no "nums" key`},
	{`{"nums": [1], "nums": [2]}`, Auto, 0, `two "nums" keys`},
	{`{"nums": "1 2"}`, Auto, 0, "must be a list"},
	{"[[[[[[[[[1]]]]]]]]]", Auto, 0, "the limit is 8"},
	{`{"a":` + strings.Repeat("[", 99), Auto, 0, "the limit is 8"},
	{"1 \x1b[2J", Auto, 0, `"\x1b" is not a number`},
	{utf16("1 5 2", unicode.LittleEndian, unicode.IgnoreBOM), Auto, 0, "byte-order mark"},
	{"1\u200b2", Auto, 0, "not a number"},

	// Wrapping hides nothing.
	{"[\n1,500,\n2,300,\n700\n]", Auto, 0, "line 2: a comma before three digits"},
	{"120,500,\n70", Row, 0, "a comma before three digits"},
	{"1 500\t2 300\t700", Auto, 0, "a space before three digits"},
	{"a = [1 5 2;\n 1 5 3]", Auto, 0, "line 2: both blanks and semicolons"},
	{"1 500,\n2 300", Row, 0, "both blanks and commas"},

	// Code that does not list its numbers.
	{"range(1, 5)", Auto, 0, `"range" is not a number`},
	{"x = sorted([3, 1, 2])", Auto, 0, `"sorted" is not a number`},
	{"np.array([1, 5]) * 2", Auto, 0, "after a list"},
	{"array([0, 1, ..., 99])", Auto, 0, "left out"},
	{"int[] a = new int[5];", Auto, 0, `"new" is not a number`},
	{"vector<int> c(5, 0);", Auto, 0, "not a number"},
	{"auto v = vector<int>(5, 0);", Auto, 0, "a length and a value"},
	{"[3]int{x, 1}", Auto, 0, `"x" is not a number`},
	{"new Array(5)", Auto, 0, "may be a length"},
	{"(5)\n(3)", Auto, 0, "or negative"},
	{"let a = vec![0; 5];", Auto, 0, "repeats a value"},
	{`{"nums": [0] * 5}`, Auto, 0, "where a key should be"},
	{"[1] 1 5\n[1] 2 7", Auto, 0, `R would go on with "[3] "`},
	{"[1l, 5]", Auto, 0, `"1l" is not a number`},
	{"5L\n3", Auto, 0, `"5L" is not a number`},

	// What may be a number is no title.
	{"l0\n5\n2", Auto, 0, `"l0" is not a number`},
	{"$5\n3\n2", Auto, 0, `"$5" is not a number`},
	{"x 5 2\n1 2", Lines, 0, `start a title with "# "`},
	{"Total: 8\n3\n5\n2", Auto, 0, "line 1: \"Total: 8\" may be a title or part of the row"},
	{"value\nabout 1200\n5\n2", Auto, 0, "line 2: \"about 1200\" may be a title"},
	{"7\n(233)", Auto, 0, "with a minus"},
	{"nums: [x, 1]", Auto, 0, `"x" is not a number`},
	{"nums =# {1, 5}", Lines, 0, "where a number should be"},
	{"nums = 1 x", Auto, 0, `"x" is not a number`},

	// Columns.
	{"name,value\nAda,5\nBo,7", Auto, 0, "has 2 columns"},
	{"Ada,5", Auto, 0, "no other column"},
	{"row\tscore\n[2, 9, 4]\t6", Auto, 0, "no other column"},
	{"row,score\n\"[2, 9, 4]\",6", Auto, 0, "a row in quotes"},
	{",value\n0,1\n1,\n2,3", Auto, 0, `line 3: "1" is an index with no value`},
	{",value\n0,1\n1,1,500", Auto, 0, "line 3: found \"500\" after an index and its value"},
	{",value\n0,1\n1,5", Lines, 0, "the first column is an index"},
	{",a,b\n0,1,5\n1,2,3", Row, 0, "the first column is an index"},
	{",0\n,5\n,2", Auto, 0, "an empty field"},
	{",0\n5\n2", Auto, 0, "an empty field"},

	// Counts of games.
	{"3\n1\n5\n1\n7", Games, 2, "line 1: the count of games is 3, but the text ends after 2"},
	{"1\n1\n5\n1\n7", Games, 0, "line 4: found \"1\" after the last game"},
	{"2\n2\n1 5 3\n2\n4 4", Games, 0, "line 3: found \"3\" after the 2 numbers that line 2 counts"},
	{"2\n1\n5\n3\n1 5", Games, 1, "line 4: the count is 3, but the row after it has length 2"},
	{"1\n-3\n5", Games, 0, "the count is -3"},
	{"0", Games, 0, "at least one"},
	{"[1]", Games, 0, "--format games"},
}

func TestRefused(t *testing.T) {
	for _, c := range refused {
		rows, err := Rows(c.text, Options{Format: c.format})
		if err == nil || !strings.Contains(err.Error(), c.want) || len(rows) != c.games {
			t.Errorf("%.80q: got %v, %v; want %d games and %q", c.text, rows, err, c.games, c.want)
		}
	}
}

func TestAColumnOfWordsIsNamedAsTheCause(t *testing.T) {
	for table, columns := range map[string]int{
		"5|Ada\n7|Bo":                            2,
		"Ada|5\r\nBo|7\r\n":                      2,
		"value|name\n5|Ada":                      2,
		"name|value\nAda Lovelace|5\nBo|7":       2,
		"value|note\n5|\n7|\n2|late":             2,
		"2026-01-05|5\r2026-01-06|7":             2,
		"09:15|5\n09:30|7":                       2,
		"Scores\n\nAda|5|red\nBo|7|blue":         3,
		`"5"|"Ada|L."` + "\n" + `"7"|"Bo ""B"""`: 2,
		`"name"|"value"` + "\n" + `"L.|Ada"|5`:   2,
	} {
		want := fmt.Sprintf("the text has %d columns, so keep only the column of numbers", columns)
		for _, separator := range []string{",", ";", "\t"} {
			text := strings.ReplaceAll(table, "|", separator)
			for _, format := range []Format{Auto, Row} {
				if _, err := Rows(text, Options{Format: format}); !strings.HasSuffix(fmt.Sprint(err), want) {
					t.Errorf("%q, format %q: got %v", text, format, err)
				}
			}
		}
	}
}

func TestAMistypedRowIsNoTable(t *testing.T) {
	for _, text := range []string{
		"1,x,3", "nums\n1,x,3", "1,x,3\n4,5,6", "1,2,3\n4,x,6", "a,b\n1,2\n3,x", "1,2,\n3,x,", "5\nx\ny",
		",value\n0,x\n1,y",
	} {
		if _, err := Rows(text, Options{Format: Row}); !strings.HasSuffix(fmt.Sprint(err), `"x" is not a number`) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAdviceNamesOnlyFlagsThatFit(t *testing.T) {
	long := strings.Repeat("3\n2 9 4\n", bufferSize/4)
	for _, c := range []struct{ text, says, flags string }{
		{"1 5 2\n1 5 233 7", "one game each", "[row lines]"},
		{"3\n1\n5\n2", "may be a count", "[counted row]"},
		{"5\n1 5 233 7", "if that is no count", "[row]"},
		{"2\n3\n2 9 4\n4\n6 1 8 3", "count games", "[games]"},
		{"2\n3 2 9 4\n4 6 1 8 3", "count games", "[games]"},
		{"2\n1\n500\n2\n100 200", "count games", "[games]"},
		{"2\n3\n2 9 4\n4\n6 1", "if it counts games", "[games]"},
		{fmt.Sprintln(bufferSize/4) + long, "games", "[games]"},
		{"3\n2 9 4\n4\n6 1 8 3", "put the number of games first", "[games]"},
		{"3 2 9 4\n4 6 1 8 3", "put the number of games first", "[games]"},
		{"2\n2 9 4\n6 1 8 3", "remove it", "[lines]"},
		{"a,b,c\n1,5,2\n7,3,4", "keep only the row's column", "[lines]"},
		{"0,1\n1,5\n2,2", "index", "[]"},
		{"lot price\n1 1\n2 5", "index", "[]"},
		{"   0\n0  1\n1  5", "index", "[]"},
		{"3\t1\n7\t5", "two columns", "[]"},
		{"  x\n3 1\n7 5", "two columns", "[]"},
		{"7\n4,5\n2,25", "decimal comma", "[]"},
		{"1 500\n2 300\n700", "thousands", "[]"},
		{"750\n1,200", "thousands", "[]"},
	} {
		_, err := Rows(c.text, Options{})
		var flags []string
		for _, match := range regexp.MustCompile(`--format (\w+)`).FindAllStringSubmatch(fmt.Sprint(err), -1) {
			flags = append(flags, match[1])
		}
		if !strings.Contains(fmt.Sprint(err), c.says) || fmt.Sprint(flags) != c.flags {
			t.Errorf("%.40q: got %v; want %q and the formats %s", c.text, err, c.says, c.flags)
		}
	}
}

func TestATextBoxHearsOfNoFileOrFlag(t *testing.T) {
	for _, c := range refused {
		_, err := One(strings.NewReader(c.text), Options{TextBox: true})
		if message := fmt.Sprint(err); strings.Contains(message, "file") || strings.Contains(message, "--") {
			t.Errorf("%.80q: %s", c.text, message)
		}
	}
}
