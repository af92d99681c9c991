package commands_test

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/require"

	"tttbot/internal/discord"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/season"
	"tttbot/internal/store"
)

// BenchmarkGrowth measures the same work on a usual large database, and on one ten times its size. The larger
// takes minutes to make and 5 GB of disk. TTT_BENCH_FOLDER names a folder in which to keep both for the next run.
func BenchmarkGrowth(b *testing.B) {
	for _, scale := range []int{1, 10} {
		b.Run(fmt.Sprint("scale=", scale), func(b *testing.B) {
			path := filepath.Join(cmp.Or(os.Getenv("TTT_BENCH_FOLDER"), b.TempDir()), fmt.Sprint("growth", scale, ".db"))
			if _, err := os.Stat(path); err != nil {
				grow(b, path, 400*scale, 1000*scale, 1_000_000*scale)
			}
			b.Run("start", func(b *testing.B) {
				for b.Loop() {
					startBenchBot(b, path).close()
				}
			})

			bot := startBenchBot(b, path)
			defer bot.close()
			began := time.Now()
			bot.sweep()
			b.Logf("the first sweep, which refunds the downtime, took %v", time.Since(began))
			b.Run("click", bot.timeClicks)
			b.Run("sweep", func(b *testing.B) {
				for b.Loop() {
					bot.sweep()
				}
			})
			b.Run("leaderboard", func(b *testing.B) {
				for b.Loop() {
					bot.x++ // One user could not ask so often.
					page := bot.send(discord.Interaction{
						Type: discordgo.InteractionApplicationCommand, User: discord.User{ID: bot.x}, Command: "ttt leaderboard",
						Options: []discord.Option{{Name: "period", Number: 1}},
					})
					require.Contains(b, page.Components[0].Content, "100 opponents")
				}
			})
		})
	}
}

// grow plays one game to its end and starts another, and then copies their rows. Server 1, in which the
// benchmark plays, holds a tenth of the finished games, among people who have each played 100.
func grow(b *testing.B, path string, running, servers, finished int) {
	bot := startBenchBot(b, path)
	for bot.startGame(); len(bot.cells) > 0; {
		bot.move()
	}
	bot.startGame()
	bot.sweep()
	bot.close()

	db, err := sql.Open("sqlite3", path+"?_synchronous=OFF&_journal_mode=OFF&_cache_size=-1000000")
	require.NoError(b, err)
	defer db.Close()
	run := func(statement string, args ...any) {
		_, err := db.Exec(fmt.Sprintf(statement, args...))
		require.NoError(b, err)
	}
	const counting = "WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < %d) "
	// copyRow adds copies of the row that where finds, with some columns set to expressions in n.
	copyRow := func(table, where string, copies int, changed map[string]string) {
		var all string
		require.NoError(b, db.QueryRow("SELECT group_concat(name) FROM pragma_table_info(?)", table).Scan(&all))
		columns := strings.Split(all, ",")
		for n, column := range columns {
			columns[n] = cmp.Or(changed[column], column)
		}
		run("CREATE TEMP TABLE sample AS SELECT * FROM %s WHERE %s LIMIT 1; "+counting+"INSERT INTO %s SELECT %s FROM counted, sample; DROP TABLE sample",
			table, where, copies, table, strings.Join(columns, ", "))
	}
	db.SetMaxOpenConns(1)

	people := finished / 1000
	copyRow("games", fmt.Sprint("phase = ", game.Finished), finished, map[string]string{
		"id": "n", "ended_at": "ended_at - n", "guild_id": fmt.Sprintf("CASE n %% 10 WHEN 0 THEN 1 ELSE 2 + n %% %d END", servers),
		"challenger_id": fmt.Sprintf("CASE n %% 10 WHEN 0 THEN n / 10 %% %d ELSE n / %d %% 10 END * 2 + 2", people, servers),
		"opponent_id":   fmt.Sprintf("CASE n %% 10 WHEN 0 THEN (n / 10 + n / 10 / %[1]d) %% %[1]d ELSE n / %d %% 7 END * 2 + 3", people, servers),
	})
	copyRow("messages", "live = 0", finished, map[string]string{"subject": "n"})
	run(`INSERT INTO results (user_id, community, ended_at, game_id, opponent_id, level, outcome, points)
		SELECT challenger_id, guild_id, ended_at, id, opponent_id, 0, %[1]d, 1 FROM games WHERE id <= %[2]d UNION ALL
		SELECT opponent_id, guild_id, ended_at, id, challenger_id, 0, %[1]d, 1 FROM games WHERE id <= %[2]d`, game.Drawn, finished)
	run(`INSERT OR REPLACE INTO standings (user_id, community, period, points, games)
		SELECT user_id, community, 0, COUNT(*), COUNT(*) FROM results GROUP BY user_id, community`)

	id := fmt.Sprint("n + ", finished)
	copyRow("games", fmt.Sprint("phase = ", game.Running), running, map[string]string{"id": id, "channel_id": "n + 1"})
	copyRow("messages", "live = 1", running, map[string]string{"subject": id, "channel_id": "n + 1"})
	copyRow("seats", "TRUE", running, map[string]string{"game_id": id, "channel_id": "n + 1"})
	copyRow("jobs", "TRUE", running, map[string]string{"subject": id})

	require.NoError(b, db.Close())

	opened, err := store.Open(b.Context(), path)
	require.NoError(b, err)
	defer opened.Close()
	require.NoError(b, opened.Update(b.Context(), func(tx *store.Tx) error {
		for guild := range game.GuildID(servers) {
			s := season.New(guild + 2)
			s.Place.Channel, s.DailyPuzzle = 1, true
			tomorrow := job.Job{Key: job.Key{Kind: job.Season, Subject: int64(guild + 2)}, Guild: guild + 2, Due: time.Now().Add(24 * time.Hour)}
			if err := errors.Join(tx.SaveSeason(s), tx.SaveJob(tomorrow)); err != nil {
				return err
			}
		}
		return nil
	}))
}
