package input

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
)

// runMax bounds the numbers of a run, which have at most 15 digits.
const runMax = 1e15

// takeRun is the fast path. Long rows are regular: the same gap, such as ", " or a
// line end, lies between one plain number and the next. When the grammar has
// accepted a gap once, it would accept it again and learn nothing, so this takes
// all that repeats without it. At anything else it stops, and errors are left
// to the grammar.
//
// It works only on what is in the buffer, so a text that arrives byte by byte
// never gets here. The tests use that to compare the two paths.
func (p *parser) takeRun() {
	from := p.spacing.lastEnd - p.offset
	if from < 0 || int64(p.start)-from > 8 {
		return
	}
	between := p.buf[from:p.start]
	if !bytes.HasPrefix(p.buf[p.pos:], between) || slices.ContainsFunc(between, isNoGap) {
		return
	}
	r, room := newRun(between, p.pos+len(between)), p.room()
	r.parseVector(room, p.buf)
	r.parse(room, p.buf)
	p.batch, p.length, p.weight = p.batch[:len(p.batch)+r.count], p.length+int64(r.count), p.weight+r.weight
	p.line += r.count * (p.line - p.spacing.lastLine)
	p.start, p.pos = r.start-r.gapSize, r.start-r.gapSize
}

// isNoGap reports whether c, between two numbers, is more than a separator.
func isNoGap(c byte) bool {
	return c != ' ' && c != ',' && c != '\n' && c != '\r' && c != '\t' && c != ';'
}

// A run is plain numbers, each followed by the same gap.
type run struct {
	gap, gapMask uint64 // its bytes, in the low end of a word
	gapSize      int

	start  int    // of the next number in the text
	count  int    // of the numbers taken
	weight uint64 // the sum of their absolute values
}

func newRun(gap []byte, start int) run {
	var padded [8]byte
	size := copy(padded[:], gap)
	return run{gap: load(padded[:]), gapMask: ^uint64(0) >> (64 - 8*size), gapSize: size, start: start}
}

// parse goes on filling dst from text. No branch depends on a sign, or on a width
// but for its passing seven, so the processor has little to guess.
func (r *run) parse(dst []int64, text []byte) {
	start, count, weight := r.start, r.count, r.weight
	for ; count < len(dst) && start+32 <= len(text); count++ {
		window := (*[32]byte)(text[start:])
		w, minus := load(window[:])^'0'*ones, uint64(0)
		if window[0] == '-' {
			minus = 1
		}
		size := leadingDigits(w &^ 0xff)
		v := decimalValue((w - minus*('-'^'0')) << (-size * 8 & 63)) // the rest falls off, and zeros lead
		if size == 8 {
			w = load(window[8:]) ^ '0'*ones
			more := min(leadingDigits(w), 7)
			v, size = v*max(1, least[more+1])+decimalValue(w<<8<<((56-more*8)&63)), size+more
		}
		if window[minus]-'0' > 9 || v < least[(size-minus)&15] || load(window[size&15:])&r.gapMask != r.gap {
			break
		}
		dst[count] = int64(v ^ -minus + minus)
		start, weight = start+r.gapSize+int(size), weight+v
	}
	r.start, r.count, r.weight = start, count, weight
}

// least is the least number of each width.
var least = [16]uint64{0, 0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14}

// What follows works on eight bytes at once, held in a word with the first byte
// lowest. After an exclusive or with '0', digits are the bytes 0 to 9.
const ones = 0x0101010101010101

func load(text []byte) uint64 { return binary.LittleEndian.Uint64(text) }

// leadingDigits counts the digits that start w.
func leadingDigits(w uint64) uint64 {
	return uint64(bits.TrailingZeros64((w+0x76*ones|w)&(0x80*ones))) >> 3
}

// decimalValue reads eight digits, by joining neighbours three times.
func decimalValue(w uint64) uint64 {
	w = w * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	w = w * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return w * (10000<<32 + 1) >> 32
}
