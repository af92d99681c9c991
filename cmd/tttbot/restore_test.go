package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// playAGame has a new pair of people play until X wins.
func (in *installation) playAGame() pair {
	in.t.Helper()
	p := in.newPair()
	for step := 0; !strings.Contains(p.board().Text(), p.x.User.Mention()+" wins"); step++ {
		require.Less(in.t, step, 20, "%s", p.board())
		in.await(p.carryOn())
	}
	return p
}

// remembered asks the running bot, for each pair, whether it has their game.
func (in *installation) remembered(pairs ...pair) (known []bool) {
	in.t.Helper()
	for _, p := range pairs {
		known = append(known, strings.Contains(in.await(p.x.Slash("/ttt stats")).Text(), "1 win"))
	}
	return known
}

// restore returns the path to which the present database was set aside.
func (in *installation) restore(file string, stdin []byte) string {
	in.t.Helper()
	cmd := tttbotCommand(in.t, in.env, "restore", file)
	cmd.Stdin = bytes.NewReader(stdin)
	output, err := cmd.CombinedOutput()
	require.NoError(in.t, err, "%s", output)
	kept := regexp.MustCompile(`is kept as (.+)`).FindSubmatch(output)
	require.NotNil(in.t, kept, "%s", output)
	return string(kept[1])
}

// killRestore kills a restore as soon as it has made a new file whose name ends as pattern says.
func (in *installation) killRestore(backup, pattern string) {
	in.t.Helper()
	count := func() int {
		files, err := filepath.Glob(in.database + pattern)
		require.NoError(in.t, err)
		return len(files)
	}
	before, p := count(), in.launch("restore", backup)
	for count() <= before {
		select {
		case <-p.exited:
			return
		default:
		}
	}
	_ = p.cmd.Process.Kill() // It may have just finished.
	<-p.exited
}

func TestBackupsAndRestoresBetweenKillsLoseNothing(t *testing.T) {
	in := newInstallation(t)
	monday := filepath.Join(t.TempDir(), "monday.db")

	bot := in.startBot()
	a := in.playAGame()
	assertToolOutput(t, tttbotCommand(t, in.env, "backup", monday), 0, "Copied")
	b := in.playAGame()
	assertToolOutput(t, tttbotCommand(t, in.env, "restore", monday), exitSetup, "a bot is running")
	bot.kill()
	beforeFirstRestore := in.restore(monday, nil)

	bot = in.startBot()
	c := in.playAGame()
	tuesday, err := tttbotCommand(t, in.env, "backup", "-").Output()
	require.NoError(t, err)
	d := in.playAGame()
	require.Equal(t, []bool{true, false, true, true}, in.remembered(a, b, c, d))
	bot.kill()
	beforeSecondRestore := in.restore("-", tuesday)

	bot = in.startBot()
	require.Equal(t, []bool{true, false, true, false}, in.remembered(a, b, c, d))
	bot.kill()

	for file, want := range map[string][]bool{beforeFirstRestore: {true, true, false, false}, beforeSecondRestore: {true, false, true, true}} {
		in.restore(file, nil)
		bot = in.startBot()
		assert.Equal(t, want, in.remembered(a, b, c, d))
		bot.kill()
	}
}

func TestAKilledRestoreLeavesTheOldDatabaseOrTheBackupWhole(t *testing.T) {
	t.Parallel()
	for _, step := range []string{".restoring", ".replacing", ".replaced-*"} {
		t.Run(step, func(t *testing.T) {
			in, backup := newInstallation(t), filepath.Join(t.TempDir(), "backup.db")
			bot := in.startBot()
			early := in.playAGame()
			assertToolOutput(t, tttbotCommand(t, in.env, "backup", backup), 0, "Copied")
			late := in.playAGame()
			bot.kill()

			in.killRestore(backup, step)
			in.doctor(0)
			bot = in.startBot()
			known := in.remembered(early, late)
			require.True(t, known[0])
			bot.kill()
			if !known[1] { // The restore was complete, so the late game must have been set aside.
				setAside, err := filepath.Glob(in.database + ".replaced-*")
				require.NoError(t, err)
				require.Len(t, setAside, 1)
				backup = setAside[0]
			}

			in.restore(backup, nil)
			in.startBot()
			assert.Equal(t, []bool{true, !known[1]}, in.remembered(early, late))
		})
	}
}

func TestADatabaseMovedFromUnderTheBotTakesNoMoveAndLosesNone(t *testing.T) {
	in := newInstallation(t)
	bot := in.startBot()
	played, next := in.playAGame(), in.newPair()
	require.NoError(t, os.Rename(in.database, in.database+".moved"))
	next.carryOn()
	require.Equal(t, exitSetup, bot.exitCode())
	assert.Empty(t, next.o.Messages(), "a challenge was accepted that a restart would lose")
	assert.Contains(t, bot.output(), "was deleted or moved while the bot was running")

	assertToolOutput(t, tttbotCommand(t, in.env, "restore", in.database+".moved"), 0, "no database there before")
	in.startBot()
	assert.Equal(t, []bool{true}, in.remembered(played))
}

func TestADamagedDatabaseExits78AndFailsTheDoctor(t *testing.T) {
	in := newInstallation(t)
	bot := in.startBot()
	require.NoError(t, bot.cmd.Process.Signal(os.Interrupt))
	require.Zero(t, bot.exitCode())
	content, err := os.ReadFile(in.database)
	require.NoError(t, err)
	clear(content[4096 : 2*4096])
	require.NoError(t, os.WriteFile(in.database, content, 0o600))

	assert.Regexp(t, "FAIL +database .*damaged.*tttbot restore", in.doctor(1))
	bot = in.launch()
	assert.Equal(t, exitSetup, bot.exitCode())
	assert.Regexp(t, "damaged.*tttbot restore", bot.output())
}

func TestTheBotMakesADailyBackupThatRestoreTakes(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "backups")
	in := newInstallation(t, "TTT_DAILY_BACKUPS=7", "TTT_BACKUP_FOLDER="+folder)
	assert.Regexp(t, "warn +backups +there is no daily backup", in.doctor(0))
	bot := in.startBot()
	daily := bot.awaitOutput(`made the daily backup" file=(\S+)\n`)
	assert.Equal(t, folder, filepath.Dir(daily))
	assert.Regexp(t, "ok +backups +"+regexp.QuoteMeta(folder), in.doctor(0))
	in.playAGame()
	bot.kill()
	in.restore(daily, nil)
}
