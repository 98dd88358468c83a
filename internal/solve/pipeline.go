package solve

import (
	"io"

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
		*b = batch{nums: b.nums[:0], events: b.events[:0]}
		p.empty <- b
	}
	return p.err
}

// A batch is what the parser made of one read of the text.
type batch struct {
	nums    []int64
	events  []event
	skipped string // the note on a skipped title, if there was one
	read    int64  // bytes of the text, up to the end of this batch
}

// An event is a call of Prepend or Finish, made after so many of a batch's numbers.
type event struct {
	after   int
	prepend bool // or else Finish
	num     int64
}

// replay makes the calls to sink that b records.
func (b *batch) replay(sink input.Sink) error {
	from := 0
	for _, e := range b.events {
		err := sink.Append(b.nums[from:e.after])
		switch {
		case err == nil && e.prepend:
			err = sink.Prepend(e.num)
		case err == nil:
			err = sink.Finish()
		}
		if err != nil {
			return err
		}
		from = e.after
	}
	return sink.Append(b.nums[from:])
}

// A producer fills batches. It is the parser's sink, and also its reader, so that
// it knows when the parser is about to wait.
type producer struct {
	text        io.Reader
	read        int64  // bytes of text so far
	batch       *batch // the one being filled, or nil once the consumer has gone
	full, empty chan *batch
	err         error // the parser's; set before full is closed
}

func (p *producer) run(reading input.Options) {
	reading.Skipped = func(note string) {
		if p.batch != nil {
			p.batch.skipped = note
		}
	}
	p.err = input.Read(p, reading, p)
	p.send()
	close(p.full)
}

// send passes the batch on, and reports whether there is another to fill.
func (p *producer) send() bool {
	if p.batch != nil {
		p.batch.read = p.read
		p.full <- p.batch
		p.batch = <-p.empty
	}
	return p.batch != nil
}

// Read sends the batch before it reads, since the writer of the text may be
// waiting for the results so far.
func (p *producer) Read(buf []byte) (int, error) {
	if !p.send() {
		return 0, io.ErrClosedPipe
	}
	n, err := p.text.Read(buf)
	p.read += int64(n)
	return n, err
}

func (p *producer) Append(nums []int64) error {
	if p.batch == nil {
		return io.ErrClosedPipe
	}
	p.batch.nums = append(p.batch.nums, nums...)
	return nil
}

func (p *producer) Prepend(num int64) error { return p.record(event{prepend: true, num: num}) }
func (p *producer) Finish() error           { return p.record(event{}) }

func (p *producer) record(e event) error {
	if p.batch == nil {
		return io.ErrClosedPipe
	}
	e.after = len(p.batch.nums)
	p.batch.events = append(p.batch.events, e)
	return nil
}
