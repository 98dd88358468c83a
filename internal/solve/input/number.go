package input

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	grouped   = regexp.MustCompile(`^[-+]?\d{1,3}([.,'’_ ]\d{3})+([.,]\d+)?$`)
	quotedRow = regexp.MustCompile(`^[\[({]|^(-?\d+[,; ]+){2}-?\d`)
	// A whole number in code: 1_000, 1'000, 5L, 5LL, 5n, 5i64.
	literal = regexp.MustCompile(`^(-?\d+(?:[_']\d{3})*)(?:[uU]?(?:L|LL|ll)?|n|_?[iu](?:8|16|32|64|size))$`)
	// A spreadsheet's error in any language, such as #REF!, #NAME? or #¡VALOR!.
	cellError = regexp.MustCompile(`^#\S+[!?]$`)
)

// What programs and spreadsheets write where a value is missing, in lower case.
var missingValues = strings.Fields(`nan -nan na nat n/a n.a. <na> null none nil undefined inf +inf -inf infinity
	-infinity ∞ -∞ #n/a #na #nv #n/d #n/b - -- — ? . \n`)

func isMissing(text string) bool {
	return text == "" || slices.Contains(missingValues, strings.ToLower(text)) || cellError.MatchString(text)
}

// parseNumber returns the whole number that a word spells, exactly.
func parseNumber(word string, inCode bool) (int64, error) {
	refuse := func(cause string) (int64, error) {
		return 0, fmt.Errorf("%s %s", quote(strings.Trim(word, `"`)), cause)
	}
	text := strings.TrimSpace(strings.Trim(strings.Map(plain, word), `"'“”`))
	d, ok := splitDecimal(text)
	if !ok && inCode {
		if match := literal.FindStringSubmatch(strings.Trim(text, "|")); match != nil { // F# has [|1; 5|]
			d, ok = splitDecimal(strings.ReplaceAll(strings.ReplaceAll(match[1], "_", ""), "'", ""))
		}
	}
	switch {
	case utf8.RuneCountInString(text) > maxNumber || len(word) >= maxWord:
		return refuse(fmt.Sprintf("is too long for a number; the limit is %d characters", maxNumber))
	case !ok && isMissing(text):
		return refuse("is a missing value; fill it in or remove it")
	case !ok && grouped.MatchString(text):
		return refuse("seems to have thousands separators; write it without them")
	case !ok && quotedRow.MatchString(text):
		return refuse("is a row in quotes; remove them, and any other column")
	case !ok && (strings.Contains(text, "..") || strings.Contains(text, "…")):
		return refuse("stands for numbers that were left out; write every number")
	case !ok && (!utf8.ValidString(word) || strings.Contains(word, "\x00")):
		return refuse("is not text in UTF-8, or in UTF-16 with a byte-order mark; save it as one of those")
	case !ok:
		return refuse("is not a number")
	case len(d.whole) > 1 && d.whole[0] == '0':
		return refuse("has a leading zero, as after a thousands separator (1,000 or 1 000); write it without either")
	case len(d.fraction) == 3 && !d.scaled:
		return refuse("has three decimals, so its point may be a thousands separator; write a plain whole number")
	}

	// The value is digits × 10^shift. No float is involved, so nothing rounds.
	all := d.whole + d.fraction
	digits := strings.TrimRight(all, "0")
	shift := d.exponent - len(d.fraction) + len(all) - len(digits)
	if digits == "" {
		return 0, nil
	}
	if shift < 0 {
		return refuse("is a fraction; only whole numbers can be played")
	}
	v, err := strconv.ParseInt(d.sign+digits+strings.Repeat("0", min(shift, 20)), 10, 64)
	if err != nil {
		return refuse("is outside int64; the limits are -9223372036854775808 and 9223372036854775807")
	}
	return v, nil
}

// parsePlain handles the usual case: up to 18 digits, perhaps after a minus.
func parsePlain(text []byte) (v int64, ok bool) {
	sign := int64(1)
	if len(text) > 0 && text[0] == '-' {
		sign, text = -1, text[1:]
	}
	if len(text) == 0 || len(text) > 18 || text[0] == '0' && len(text) > 1 {
		return 0, false
	}
	for _, c := range text {
		if c-'0' > 9 {
			return 0, false
		}
		v = 10*v + int64(c-'0')
	}
	return sign * v, true
}

// A decimal is a number as written: sign whole.fraction e exponent.
type decimal struct {
	sign, whole, fraction string
	exponent              int
	scaled                bool // there is an exponent
}

func splitDecimal(text string) (d decimal, ok bool) {
	if strings.IndexAny(text, "+-") == 0 {
		d.sign, text = text[:1], text[1:]
	}
	if e := strings.IndexAny(text, "eE"); e >= 0 {
		// Out of range, ParseInt gives its nearest bound, which serves as well.
		exponent, err := strconv.ParseInt(text[e+1:], 10, 16)
		if err != nil && (exponent == 0 || !allDigits(text[e+2:])) {
			return d, false
		}
		text, d.exponent, d.scaled = text[:e], int(exponent), true
	}
	d.whole, d.fraction, _ = strings.Cut(text, ".")
	return d, len(d.whole)+len(d.fraction) > 0 && allDigits(d.whole) && allDigits(d.fraction)
}

func isNumber(text string) bool {
	_, ok := splitDecimal(text)
	return ok
}

func allDigits(s string) bool {
	return !strings.ContainsFunc(s, func(c rune) bool { return !isDigit(c) })
}
