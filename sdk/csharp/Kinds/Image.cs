namespace Larder.Kinds;

[Kind("larder.image")]
public sealed class Image : Asset
{
    public int Width => (int)this["width"].As<uint>();
    public int Height => (int)this["height"].As<uint>();
    public int Levels => (int)this["levels"].As<uint>();
    public int Layers => (int)this["layers"].As<uint>();
    public PixelFormat Format => this["format"].As<PixelFormat>();
    public ColourSpace ColourSpace => this["colour_space"].As<ColourSpace>();
    public bool Premultiplied => this["premultiplied"].As<bool>();
    public bool BottomUp => this["bottom_up"].As<bool>();
    public bool Cube => this["cube"].As<bool>();

    /// <summary>The mip levels, largest first; within a level, its layers; within a layer, its rows.</summary>
    public ReadOnlySpan<byte> Pixels => this["pixels"].AsSpan<byte>();
}
