package cli

import (
	"errors"
	"fmt"
	"net"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/winner/winner/internal/guide/web"
	"github.com/winner/winner/internal/guide/web/pyodide"
)

func newServe() *cobra.Command {
	var addr, pyodideDir string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the guide as a page for your browser",
		Long: `Serve the guide, alive on your own numbers, until Ctrl-C. Readers can write
and check Python or JavaScript in the page. Their code runs in their own browser:
the server keeps nothing and runs no one's code.

The page loads nothing from elsewhere, except that a first check of Python fetches
Pyodide from its CDN. With --pyodide the server has it, and needs no internet.`,
		Example: `  winner serve
  winner serve --addr :8486     # for a class on your network
  npm install pyodide@` + pyodide.Version + ` && winner serve --pyodide node_modules/pyodide`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := interruptible(cmd)
			defer stop()
			python, err := pyodide.Read(pyodideDir)
			if err != nil {
				return err
			}
			listener, err := listen(addr)
			if err != nil {
				return err
			}
			bound := listener.Addr().(*net.TCPAddr)
			url := "http://" + bound.String() + "/"
			if bound.IP.IsUnspecified() {
				url = fmt.Sprintf("http://localhost:%d/", bound.Port)
			}
			fmt.Fprintln(cmd.OutOrStdout(), url)
			if !bound.IP.IsLoopback() {
				cmd.PrintErrln("Others on your network can open it too, by this machine's name or address.")
			}
			cmd.PrintErrln("Open that address in a browser. Ctrl-C stops the server.")
			return web.Serve(ctx, listener, web.Options{Pyodide: python})
		},
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8486", "listen on `HOST:PORT`; port 0 takes any that is free")
	cmd.Flags().StringVar(&pyodideDir, "pyodide", "", "serve Pyodide from `DIR`, in place of its CDN")
	return cmd
}

func listen(addr string) (net.Listener, error) {
	host, _, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("--addr must be HOST:PORT, such as 127.0.0.1:8486, not %q", addr)
	}
	const windowsAddrInUse = syscall.Errno(10048)
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		return nil, fmt.Errorf("%s is already in use, perhaps by another winner serve; "+
			"stop that, or take any free port with --addr %s", addr, net.JoinHostPort(host, "0"))
	}
	return listener, err
}
