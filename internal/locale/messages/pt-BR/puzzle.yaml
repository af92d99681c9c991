# Model-made translation of ../en-US/puzzle.yaml. docs/languages.md says how to correct it.

button.give_up: "Desistir"
button.keep_trying: "Tentar mais"
button.confirm_give_up: "Sim, desistir"
puzzle.ask_give_up: "Desistir? Você verá a solução, e este dia não contará para a sequência."
button.another: "Outro"
button.share_puzzle: "Compartilhar"
button.try_puzzle: "Tentar este problema"
puzzle.daily: "Problema do dia ({{.Date}})"
puzzle.practice: "Problema de treino"
puzzle.task: {one: "**X joga e vence em {{.Count}} jogada**", many: "**X joga e vence em {{.Count}} jogadas**", other: "**X joga e vence em {{.Count}} jogadas**"}
puzzle.explained: "Você joga com X, e só as suas jogadas contam. Só há uma primeira jogada que vence."
puzzle.defence_task: "**X joga e segura o empate**"
puzzle.defence_explained: "O está prestes a forçar a vitória. Só uma jogada impede isso."
puzzle.right: "**{{.Cell}}** está certo. O responde **{{.Reply}}**."
puzzle.too_slow: "**{{.Cell}}** demora demais para vencer: O responde **{{.Reply}}** e resiste por mais tempo. Tente de novo."
puzzle.only_draws: "**{{.Cell}}** não vence: O responde **{{.Reply}}** e segura o empate. Tente de novo."
puzzle.loses: "**{{.Cell}}** deixa O vencer: {{.Moves}}. Tente de novo."
puzzle.refutation_picture: "Na imagem, ? marca a sua jogada, e os números mostram como O vence."
puzzle.danger_was: "O perigo que ela evita:"
puzzle.solved_at_once: "Problema resolvido de primeira"
puzzle.solved: {one: "Problema resolvido em {{.Count}} tentativa", many: "Problema resolvido em {{.Count}} tentativas", other: "Problema resolvido em {{.Count}} tentativas"}
puzzle.solution: "Você desistiu. **A solução:** {{.Moves}}"
puzzle.choose: "Escolha uma ideia ou o número de jogadas"
puzzle.length: {one: "Vencer em {{.Count}} jogada", many: "Vencer em {{.Count}} jogadas", other: "Vencer em {{.Count}} jogadas"}
puzzle.shared: {one: "{{.User}} resolveu em {{.Count}} tentativa.", many: "{{.User}} resolveu em {{.Count}} tentativas.", other: "{{.User}} resolveu em {{.Count}} tentativas."}
puzzle.streak: {one: "**Sequência de problemas:** {{.Count}} dia", many: "**Sequência de problemas:** {{.Count}} dias", other: "**Sequência de problemas:** {{.Count}} dias"}
puzzle.best_streak: {one: "recorde: {{.Count}} dia", many: "recorde: {{.Count}} dias", other: "recorde: {{.Count}} dias"}
puzzle.total: {one: "**Problemas do dia:** {{.Count}} resolvido", many: "**Problemas do dia:** {{.Count}} resolvidos", other: "**Problemas do dia:** {{.Count}} resolvidos"}
puzzle.today_unopened: "o de hoje não foi começado"
puzzle.today_started: "o de hoje está em andamento"
puzzle.today_solved: "o de hoje está resolvido"
puzzle.today_given_up: "o de hoje foi abandonado"
puzzle.not_found: "Esse problema não está mais salvo. Abra o de hoje com `/ttt puzzle`."
puzzle.just_shared: "Você acabou de compartilhar este resultado. Poderá compartilhar de novo em um minuto."
puzzle.no_match: "Nenhum problema de treino reúne esse tema, essa forma e esse número de jogadas. Omita `length`, e o problema será do seu nível."

button.practice: "Treinar: {{.Theme}}"
puzzle.level: "{{.Theme}}: você está no nível {{.Level}} de {{.Levels}}"
puzzle.most_missed: {one: "**Ideia que mais escapou:** {{.Theme}}, {{.Count}} vez. Treine com `/ttt puzzle theme`.", many: "**Ideia que mais escapou:** {{.Theme}}, {{.Count}} vezes. Treine com `/ttt puzzle theme`.", other: "**Ideia que mais escapou:** {{.Theme}}, {{.Count}} vezes. Treine com `/ttt puzzle theme`."}
