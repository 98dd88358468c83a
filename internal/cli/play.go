package cli

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/solve/input"
)

func newPlay() *cobra.Command {
	var (
		format input.Format
		second bool
	)
	cmd := &cobra.Command{
		Use:   "play [ROW]",
		Short: "Play against a perfect opponent",
		Long: `Play either side against a perfect opponent, then see what each mistake cost.
Type l or r for an end, or hint, undo or quit. With no ROW, you are dealt one
that can be won, but not greedily.
` + rowHelp,
		Example: `  winner play
  winner play --second 1 5 233 7`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var nums []int64
			if len(args) == 0 {
				nums = lesson.Deal(rand.New(rand.NewPCG(rand.Uint64(), 0)), second)
			} else if nums, err = readOneRow(cmd, args, format); err != nil {
				return err
			}
			game, err := lesson.NewGame(nums, second)
			if err != nil {
				return err
			}
			return play(cmd, game, len(args) == 0)
		},
	}
	addFormat(cmd, &format)
	cmd.Flags().BoolVar(&second, "second", false, "let the opponent start")
	return cmd
}

func play(cmd *cobra.Command, game *lesson.Game, dealt bool) error {
	var p page
	p.paragraph("", game.Welcome())
	if dealt {
		p.paragraph("", lesson.AboutDeal)
	}
	typed, announced := bufio.NewReader(cmd.InOrStdin()), 0
	for playing := true; ; {
		moves := game.Moves()
		for _, m := range moves[min(announced, len(moves)):] {
			p.paragraph("", game.Announce(m))
		}
		announced = len(moves)
		p.gap()
		if !playing || game.Over() {
			break
		}
		drawRow(&p, lesson.Row{Items: lesson.Digits(game.Left())})
		p.gap()
		p.paragraph("", game.Result())
		if err := p.send(cmd.OutOrStdout()); err != nil {
			return err
		}
		playing = takeTurn(cmd, game, typed)
	}
	for _, line := range game.Farewell() {
		p.paragraph("", line)
	}
	return p.send(cmd.OutOrStdout())
}

// takeTurn asks until the game has changed, and reports whether to play on.
func takeTurn(cmd *cobra.Command, game *lesson.Game, typed *bufio.Reader) bool {
	for {
		cmd.PrintErr("(l)eft, (r)ight, (h)int, (u)ndo or (q)uit? ")
		line, err := typed.ReadString('\n')
		if err != nil || !isTerminal(cmd.InOrStdin()) {
			cmd.PrintErrln() // nothing echoed a line end
		}
		switch word := strings.ToLower(strings.Trim(line, " \t\r\n\ufeff")); word {
		case "l", "left":
			game.Take(winner.Left)
			return true
		case "r", "right":
			game.Take(winner.Right)
			return true
		case "h", "hint", "?":
			fmt.Fprintln(cmd.OutOrStdout(), game.Hint())
		case "u", "undo":
			if game.Undo() {
				fmt.Fprintln(cmd.OutOrStdout(), lesson.Undone)
				return true
			}
			cmd.PrintErrln(lesson.NothingToUndo)
		case "q", "quit", "exit":
			return false
		case "":
		default:
			cmd.PrintErrf("%.20q is not one of the choices.\n", word)
		}
		if err != nil {
			return false
		}
	}
}
