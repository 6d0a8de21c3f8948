package operate_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"example.com/keycade/arcade"
	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
)

// get returns a page's status line and body.
func get(t *testing.T, url string) string {
	t.Helper()
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: sshtest.Patience}
	response, err := client.Get(url)
	must.Do(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must.Do(t, err)
	return response.Status + "\n" + string(body)
}

func TestMetricsCountWhatHappens(t *testing.T) {
	a := arcadetest.Start(t, func(config *arcade.Config) { config.Metrics, config.Limits.MaxConnections = "127.0.0.1:0", 1 })
	base := "http://" + a.MetricsAddr().String()
	says(t, get(t, base+"/healthz"), "200 OK\nok\n")
	says(t, get(t, base+"/metrics"), "\nkeycade_connections 0\n", "\nkeycade_moves_total 0\n", "\ngo_goroutines ", "\nprocess_open_fds ")

	lines, _ := seated(t, a, sshtest.Login{})
	lines.Ask("resign")
	says(t, refusal(t, a, sshtest.Login{}), "full")
	says(t, get(t, base+"/metrics"), "\nkeycade_connections 1\n", "\nkeycade_sessions 1\n", "\nkeycade_players 1\n", "\nkeycade_open_matches 1\n",
		"\nkeycade_sign_ins_total 1\n", "\nkeycade_results_total 1\n", "\nkeycade_store_failures_total 0\n",
		`keycade_dropped_total{cause="server_full"} 1`, `keycade_dropped_total{cause="banned"} 0`)
	says(t, get(t, base+"/debug/pprof/"), "404")

	command := keycade(t, "--listen", "127.0.0.1:0", "--metrics", a.MetricsAddr().String())
	out, status := run(t, command)
	if says(t, out, "already in use", "--metrics"); status != 1 || strings.Count(out, "\n") != 1 {
		t.Errorf("a port in use gives status %d and %q", status, out)
	}
}
