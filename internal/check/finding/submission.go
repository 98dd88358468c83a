package finding

// This file has what is found in work as students hand it in.

// TooManyTasks is a confined solution that was stopped at the limit.
type TooManyTasks struct{ Limit int }

func (f TooManyTasks) Words() Words {
	return prose("It was stopped for having over %d processes and threads at once.", f.Limit)
}
