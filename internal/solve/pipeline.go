package solve

import (
	"io"
	"runtime"

	"github.com/winner/winner/internal/solve/input"
)

// batches is how many batches exist. It bounds the memory, however slow the sink.
const batches = 4

// readInBackground is [input.Read] with the parsing on another goroutine, so that
// one core parses while the other solves and prints. Batches go round in a loop:
//
//	text → producer → full → sink
//	           ↑───── empty ←──┘
func readInBackground(text io.Reader, reading input.Options, sink input.Sink, opts Options) error {
	p := &producer{text: text, batch: new(batch), full: make(chan *batch, batches), empty: make(chan *batch, batches)}
	for range batches - 1 {
		p.empty <- new(batch)
	}
	// An early return does not wait for the producer, which may be waiting for
	// input. It ends when it runs out of empty batches.
	defer close(p.empty)
	go p.run(reading)

	for b := range p.full {
		if b.skipped != "" && opts.Skipped != nil {
			opts.Skipped(b.skipped)
		}
		err := b.replay(sink)
		if err == nil && opts.Progress != nil {
			err = opts.Progress(b.read, len(p.full) == 0)
		}
		if err != nil {
			return err
		}
		*b = batch{nums: b.nums[:0], ends: b.ends[:0]}
		p.empty <- b
	}
	return p.err
}

// A batch is what the parser made of one read of the text.
type batch struct {
	nums    []int64
	ends    []int   // where in nums each game that was finished ends
	front   []int64 // what Finish was given; a text that has one has no other game
	skipped string  // the note on a skipped title, if there was one
	read    int64   // bytes of the text, up to the end of this batch
}

// replay makes the calls to sink that b records.
func (b *batch) replay(sink input.Sink) error {
	from := 0
	for _, end := range b.ends {
		if err := sink.Append(b.nums[from:end]); err != nil {
			return err
		}
		if err := sink.Finish(b.front); err != nil {
			return err
		}
		from = end
	}
	return sink.Append(b.nums[from:])
}

// A producer fills batches. It is the parser's sink, and also its reader, so that
// it knows when the parser is about to wait.
type producer struct {
	text        io.Reader
	read        int64  // bytes of text so far
	batch       *batch // the one being filled
	full, empty chan *batch
	err         error // the parser's; set before full is closed
}

func (p *producer) run(reading input.Options) {
	reading.Skipped = func(note string) { p.batch.skipped = note }
	p.err = input.Read(p, reading, p)
	p.send()
	close(p.full)
}

// send passes the batch on, and takes another to fill. If the consumer has gone
// and there is none, it ends the goroutine.
func (p *producer) send() {
	p.batch.read = p.read
	p.full <- p.batch
	if p.batch = <-p.empty; p.batch == nil {
		runtime.Goexit()
	}
}

// Read sends the batch before it reads, since the writer of the text may be
// waiting for the results so far.
func (p *producer) Read(buf []byte) (int, error) {
	p.send()
	n, err := p.text.Read(buf)
	p.read += int64(n)
	return n, err
}

func (p *producer) Append(nums []int64) error {
	p.batch.nums = append(p.batch.nums, nums...)
	return nil
}

func (p *producer) Finish(front []int64) error {
	p.batch.ends, p.batch.front = append(p.batch.ends, len(p.batch.nums)), front
	return nil
}
