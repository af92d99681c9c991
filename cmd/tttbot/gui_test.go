package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGUIServesItsGameOnOnePortUntilCtrlC(t *testing.T) {
	cmd := tttbotCommand(t, nil, "gui", "--rows", "4", "--cols", "5", "--level", "hard", "--side", "O")
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	greeting, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)
	address := regexp.MustCompile(`http://127\.0\.0\.1:(\d+)/`).FindStringSubmatch(greeting)
	require.NotNil(t, address, greeting)

	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address[0]+"game", http.NoBody)
	require.NoError(t, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	game, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Contains(t, string(game), "On this 4x5 board")
	assert.Contains(t, string(game), "The computer plays")

	second, err := tttbotCommand(t, nil, "gui", "--port", address[1]).CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(second), "address already in use; choose another port")

	require.NoError(t, cmd.Process.Signal(os.Interrupt))
	assert.NoError(t, cmd.Wait())
}
