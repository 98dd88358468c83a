//go:build unix

package browser

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/winner/winner/internal/testkit"
)

// Firefox and WebKit both take the commands of W3C WebDriver: WebKit over HTTP, and
// Firefox over a socket of its own, called Marionette, so that it needs no geckodriver.

func init() {
	otherBrowsers = map[string]func(*testing.T) driver{"firefox": startFirefox, "webkit": startWebKit}
}

type object = map[string]any

// A command has its name in Marionette, and its path in HTTP.
type command struct{ name, path string }

var (
	navigate       = command{"Navigate", "/url"}
	executeScript  = command{"ExecuteScript", "/execute/sync"}
	performActions = command{"PerformActions", "/actions"}
)

// A webDriver sends a command, and returns its value.
type webDriver func(c command, params object) (any, error)

func (send webDriver) navigate(url string) error {
	_, err := send(navigate, object{"url": url})
	return err
}

func (send webDriver) evaluate(expression string) (string, error) {
	value, err := send(executeScript, object{"script": "return " + expression, "args": []any{}})
	return fmt.Sprint(value), err
}

func (send webDriver) act(device string, actions ...object) error {
	_, err := send(performActions, object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
	return err
}

func (send webDriver) click(x, y float64) error {
	return send.act("pointer", object{"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (send webDriver) keys(text string) error {
	var actions []object
	codes := strings.NewReplacer(enter, "\ue006", kb.ArrowDown, "\ue015", kb.Tab, "\ue004", kb.Escape, "\ue00c",
		kb.Backspace, "\ue003")
	for _, key := range strings.Split(codes.Replace(text), "") {
		actions = append(actions, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	return send.act("key", actions...)
}

// launch runs a program, with a home of its own, until the test ends. It then ends its children too.
func launch(t *testing.T, home, program string, args ...string) {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "HOME="+home, "XDG_RUNTIME_DIR="+home, "TMPDIR="+home, "no_proxy=*")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
		cmd.Wait()
	})
}

// newHome is not t.TempDir, which would fail the test if a child that is ending still wrote there.
func newHome(t *testing.T) string {
	home, err := os.MkdirTemp("", "browser")
	if err != nil {
		t.Fatal(err)
	}
	cleanups = append(cleanups, func() { os.RemoveAll(home) })
	return home
}

// connect waits until something listens on the port that a function gives.
func connect(t *testing.T, port func() string) net.Conn {
	for deadline := time.Now().Add(2 * patience); ; time.Sleep(50 * time.Millisecond) {
		conn, err := net.Dial("tcp", "127.0.0.1:"+port())
		if err == nil {
			t.Cleanup(func() { conn.Close() })
			return conn
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

// firefoxSettings have it choose a free port, and send whatever is not for this machine to a proxy that is not there.
const firefoxSettings = `
user_pref("marionette.port", 0);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.socks", "proxy.invalid");
user_pref("network.proxy.socks_port", 1080);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
user_pref("fission.autostart", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

func startFirefox(t *testing.T) driver {
	path, home := testkit.Tool(t, "firefox-esr", "firefox"), newHome(t)
	if err := os.WriteFile(filepath.Join(home, "user.js"), []byte(firefoxSettings), 0o666); err != nil {
		t.Fatal(err)
	}
	launch(t, home, path, "--headless", "--marionette", "--no-remote", "--profile", home)
	conn := connect(t, func() string {
		port, err := os.ReadFile(filepath.Join(home, "MarionetteActivePort"))
		if err != nil || len(port) == 0 {
			return "not yet known"
		}
		return strings.TrimSpace(string(port))
	})

	// A message is its length, a colon, and JSON. The first is a greeting.
	replies := bufio.NewReader(conn)
	receive := func(into any) error {
		conn.SetDeadline(time.Now().Add(2 * patience))
		var size int
		if _, err := fmt.Fscanf(replies, "%d:", &size); err != nil {
			return err
		}
		message := make([]byte, size)
		if _, err := io.ReadFull(replies, message); err != nil {
			return err
		}
		return json.Unmarshal(message, into)
	}
	send := func(c command, params object) (any, error) {
		message, _ := json.Marshal([]any{0, 1, "WebDriver:" + c.name, params})
		fmt.Fprintf(conn, "%d:%s", len(message), message)
		var reply [4]any // a kind, the command's number, an error and a result
		if err := receive(&reply); err != nil || reply[2] != nil {
			return nil, fmt.Errorf("%s: %v %.300v", c.name, err, fmt.Sprint(reply[2]))
		}
		result, _ := reply[3].(object)
		return result["value"], nil
	}
	err := receive(new(any))
	if err == nil {
		_, err = send(command{name: "NewSession"}, object{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return webDriver(send)
}

func startWebKit(t *testing.T) driver {
	path, display := testkit.Tool(t, "WebKitWebDriver"), testkit.Tool(t, "xvfb-run")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_, port, _ := net.SplitHostPort(free.Addr().String())
	free.Close()
	launch(t, newHome(t), display, "--auto-servernum", path, "--port="+port)
	connect(t, func() string { return port })

	session, client := "http://127.0.0.1:"+port+"/session", http.Client{Timeout: 2 * patience}
	send := func(c command, params object) (any, error) {
		body, _ := json.Marshal(params)
		response, err := client.Post(session+c.path, "application/json", bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var reply struct{ Value any }
		if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
			return nil, fmt.Errorf("%s: %v %v", c.name, err, reply.Value)
		}
		return reply.Value, nil
	}
	started, err := send(command{name: "NewSession"}, object{"capabilities": object{}})
	if err != nil {
		t.Fatal(err)
	}
	session += fmt.Sprint("/", started.(object)["sessionId"])
	return webDriver(send)
}
