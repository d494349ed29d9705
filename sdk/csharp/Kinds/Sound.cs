namespace Larder.Kinds;

[Kind("larder.sound")]
public sealed class Sound : Asset
{
    public int Rate => (int)this["rate"].As<uint>();
    public int Channels => (int)this["channels"].As<uint>();
    public uint Speakers => this["speakers"].As<uint>();
    public SampleFormat Format => this["format"].As<SampleFormat>();
    public long Frames => (long)this["frames"].As<ulong>();
    public Value Loops => this["loops"];

    /// <summary>Frame after frame, aligned for their format.</summary>
    public ReadOnlySpan<byte> Samples => this["samples"].AsSpan<byte>();
}
