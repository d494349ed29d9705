internal static class StoreTests
{
    public static void ScopesShareAnAssetUntilTheLastIsDisposed()
    {
        using var store = new Store(Game());
        Scope game = store.CreateScope();
        Scope level = game.CreateScope();
        Handle<Image> hero = level.Load<Image>("sprites/hero");
        Equal(game.Load<Image>("sprites/hero"), hero);
        level.Dispose();
        Check(hero.Pin().Width > 0);
        game.Dispose();
        game.Dispose();
        Throws<LarderException>(() => hero.Pin(), "stale-handle");
        Throws<InvalidOperationException>(() => default(Handle<Image>).Pin());
    }

    public static void OneAssetCanBeReleased()
    {
        using Scope scope = new Store(Game()).CreateScope();
        Handle<Asset> hero = scope.Load("sprites/hero.png");
        scope.Release(hero);
        Throws<LarderException>(() => hero.Pin(), "stale-handle");
    }

    public static void AReferenceLeadsToItsAsset()
    {
        Handle<Asset> scene = new Store(Game()).CreateScope().Load("dialogue/mill.scene");
        AssetReference? portrait = scene.Pin()["lines"][1]["portrait"].AsReference();
        Equal(scene.Follow<Image>(portrait)?.Pin().Describe().Path, "sprites/miller.png");
        Throws<ArgumentException>(() => scene.Follow<Sound>(portrait));
    }

    public static async Task ABatchGivesEachOutcomeOrThrowsThemAll()
    {
        using var batch = new Store(Game()).CreateScope().CreateBatch<Image>();
        batch.Add("ui/heart").Add("nobody").Add("nothing");
        var told = new LastReport();
        var outcomes = await batch.OutcomesAsync(told);
        Check(outcomes is [{ Ok: true }, { Path: "nobody", Ok: false }, { Problems.Count: 1 }]);
        Throws<LarderException>(() => _ = outcomes[1].Handle, "nobody");
        Equal(told.Last, new(3, 3, 2));
        Equal(Throws<LarderException>(() => Result(batch.WaitAsync())).Problems.Count, 2);
    }

    public static async Task ABatchPassesOnItsSettings()
    {
        using Scope scope = new Store(Game()).CreateScope();
        var slowly = new Request { Kind = "acme.scene", Settings = """{"dialogue": {"letters_per_second": 1}}""" };
        var scenes = await scope.CreateBatch<Asset>(like: slowly).AddFolder().WaitAsync();
        Value line = scenes["dialogue/mill.scene"].Pin()["lines"][0];
        Equal(line["seconds"].As<float>(), line["text"].AsString().Length);
    }

    public static async Task ALoadPassesOnItsWarnings()
    {
        File.Delete("game/ui/panel.png");
        var warnings = new List<Problem>();
        using Content content = Game(new() { OnWarning = warnings.Add });
        new Store(content).CreateScope().Load("materials/water.fmat");
        await new Store(content).CreateScope().CreateBatch<Asset>().Add("materials/water.fmat").WaitAsync();
        Check(warnings is [{ Severity: Severity.Warning }, { Severity: Severity.Warning }]);
    }

    public static void ATokenCancelsABatchThatIsReading()
    {
        using var cancel = new CancellationTokenSource();
        using Content content = SourceTests.Listed(100, _ =>
        {
            cancel.Cancel();
            return new MemoryStream("[]"u8.ToArray());
        });
        using var batch = new Store(content, threads: 0).CreateScope().CreateBatch<Json>().AddFolder("");
        Throws<OperationCanceledException>(() => Result(batch.WaitAsync(null, cancel.Token)));
        Equal(batch.Progress, new(100, 100, 100));
    }

    public static void ABrokenSaveKeepsTheOldVersion()
    {
        using Content content = Game();
        using var store = new Store(content, threads: 0);
        Handle<Json> level = store.CreateScope().Load<Json>("levels/1");
        File.WriteAllText("game/levels/1.json", "{");
        content.Refresh();
        var events = new List<StoreEvent>();
        do
        {
            events.AddRange(store.Update());
        }
        while (store.IsBusy);
        Check(events is [{ Type: StoreEventType.ReloadFailed, Problems: [{ Code: "parse" }] }]);
        Equal((string?)level.Pin().ToNode()!["name"], "The mill road");
    }

    private sealed class LastReport : IProgress<BatchProgress>
    {
        public BatchProgress Last { get; private set; }

        public void Report(BatchProgress value) => Last = value;
    }
}
