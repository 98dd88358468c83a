package input

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/winner/winner/internal/testkit"
)

func utf16(text string, order unicode.Endianness, bom unicode.BOMPolicy) string {
	encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
	return encoded
}

func TestFaultsDeepInARunKeepTheirLine(t *testing.T) {
	column := strings.Repeat("1234567\r\n", 30_000)
	for _, c := range []struct {
		text   string
		maxLen int64
		want   string
	}{
		{column + "012\r\n" + column, 0, "line 30001: \"012\" has a leading zero"},
		{column + "12x\r\n" + column, 0, "line 30001: \"12x\" is not"},
		{column, 20_000, "line 20001: the row is too long"},
		{column, 29_999, "line 30000: the row is too long"},
		{strings.Repeat("999999999999999\n", 10_000), 0, "line 9224: the row's absolute values"},
	} {
		if _, err := Rows(c.text, Options{MaxLen: c.maxLen}); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestACountIsNotPartOfTheLength(t *testing.T) {
	if rows, err := Rows("4\n1\n5\n233 7", Options{MaxLen: 4}); fmt.Sprint(rows) != example {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestAFailedReadFinishesNoGame(t *testing.T) {
	broken := errors.New("broken")
	for _, format := range []Format{Auto, Row, Lines} {
		var c collector
		err := Read(io.MultiReader(strings.NewReader("1 5 23"), iotest.ErrReader(broken)), Options{Format: format}, &c)
		if err != broken || len(c.rows) != 0 {
			t.Errorf("format %q: got %v, %v", format, c.rows, err)
		}
	}
}

func TestOneRefusesASecondGame(t *testing.T) {
	_, err := One(strings.NewReader("[1]\n[2]"), Options{})
	if err == nil || !strings.Contains(err.Error(), "line 2: there is more than one") {
		t.Errorf("got %v", err)
	}
}

func TestWrittenRowsReadBack(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		row := append([]int64{-1, 0}, testkit.Rows(200).Draw(t, "row")...)
		gap := rapid.SampledFrom([]string{" ", ",", ", ", ";", "\t", "\n", "\r\n", ",\n    ", "\n\n"}).Draw(t, "gap")
		frame := rapid.SampledFrom([]string{"%s", "[%s]", "Title\n%s\n", `{"nums": [%s]}`}).Draw(t, "frame")
		text := fmt.Sprintf(frame, strings.ReplaceAll(strings.Trim(fmt.Sprint(row), "[]"), " ", gap))
		if rows, err := Rows(text, Options{}); err != nil || !reflect.DeepEqual(rows, [][]int64{row}) {
			t.Fatalf("%q: got %v, %v", text, rows, err)
		}
	})
}

// Few and similar numbers make the gaps that could be thousands separators likely.
func TestAListMeansTheSameHoweverItIsWrapped(t *testing.T) {
	afterMark := regexp.MustCompile(`[,;] `)
	testkit.Check(t, func(t *rapid.T) {
		for range 20 {
			line := "[" + rapid.StringMatching(`(1|20)((,|, |; | )(1|20|300|500|4000)){0,5}`).Draw(t, "numbers") + "]"
			wrapped := afterMark.ReplaceAllStringFunc(line, func(gap string) string {
				return gap[:1] + rapid.SampledFrom([]string{" ", "\n", "\r\n  "}).Draw(t, "wrap")
			})
			want, wantErr := Rows(line, Options{})
			if got, err := Rows(wrapped, Options{}); !reflect.DeepEqual(got, want) {
				t.Fatalf("%q: %v, %v\n%q: %v, %v", line, want, wantErr, wrapped, got, err)
			}
		}
	})
}

func TestCountedGamesReadBack(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		games := rapid.SliceOfN(testkit.Rows(60), 1, 4).Draw(t, "games")
		text := fmt.Sprintln(len(games))
		for _, row := range games {
			text += fmt.Sprintf("%d\n%s\n", len(row), strings.Trim(fmt.Sprint(row), "[]"))
		}
		text = strings.Replace(text, "\n", " ", rapid.SampledFrom([]int{0, -1}).Draw(t, "joined"))
		if got, err := Rows(text, Options{Format: Games}); err != nil || fmt.Sprint(got) != fmt.Sprint(games) {
			t.Fatalf("%q: got %v, %v", text, got, err)
		}
	})
}

func TestDecimalsAgainstBigRat(t *testing.T) {
	decimals := rapid.StringMatching(`[-+]?(0|[1-9][0-9]{0,19})(\.[05]{1,2})?([eE][-+]?[12]?[0-9])?`)
	testkit.Check(t, func(t *rapid.T) {
		for range 20 {
			text := decimals.Draw(t, "text")
			exact, _ := new(big.Rat).SetString(text)
			got, err := parseNumber(text, false)
			whole := exact.IsInt() && exact.Num().IsInt64()
			if whole != (err == nil) || whole && got != exact.Num().Int64() {
				t.Fatalf("%s: got %d, %v", text, got, err)
			}
		}
	})
}

// pieces gives its text in reads of the given size.
type pieces struct {
	text io.Reader
	size int
}

func (p pieces) Read(buf []byte) (int, error) { return p.text.Read(buf[:min(len(buf), p.size)]) }

// FuzzRead checks that no text panics, and that it reads the same however it is
// split. Reads of one byte never reach the fast path, so this checks that too.
func FuzzRead(f *testing.F) {
	for _, c := range accepted {
		f.Add(c.text[:min(len(c.text), 300)], uint8(0), uint8(5))
	}
	for _, c := range refused {
		f.Add(c.text[:min(len(c.text), 300)], uint8(0), uint8(5))
	}
	for _, text := range slices.Concat(spellings, indexed, slices.Collect(maps.Keys(titled))) {
		f.Add(text, uint8(0), uint8(5))
	}
	for i, gap := range []string{" ", ", ", "\n", "\r\n", ",\n  ", ";", "\n,", "\r"} {
		run := strings.Repeat("1"+gap+"-20"+gap+"0"+gap+"12345678"+gap+"123456789012345"+gap, 8)
		f.Add(strings.Repeat("1234567"+gap, 6)+"0234567"+gap+strings.Repeat("7"+gap, 30), uint8(i), uint8(90))
		f.Add("1, "+strings.Repeat("200"+gap, 4)+"7"+gap+strings.Repeat(" ", 40), uint8(i), uint8(90))
		f.Add(run, uint8(i), uint8(50))
		f.Add("["+run+"7]\n", uint8(i), uint8(70))
	}
	f.Fuzz(func(t *testing.T, text string, mode, size uint8) {
		opts := Options{Format: []Format{Auto, Row, Counted, Lines, Games}[mode%8%5], MaxLen: int64(mode / 8)}
		read := func(size int) string {
			var c collector
			err := Read(pieces{strings.NewReader(text), size}, opts, &c)
			if err == nil && len(c.rows) == 0 {
				t.Fatal("neither a game nor an error")
			}
			return fmt.Sprint(c.rows, err)
		}
		whole := read(len(text) + 1)
		for _, size := range []int{1, int(size) + 2} {
			if got := read(size); got != whole {
				t.Fatalf("in reads of %d: %s\nwhole: %s", size, got, whole)
			}
		}
	})
}
